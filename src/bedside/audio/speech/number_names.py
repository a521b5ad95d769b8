"""The English names of numbers, months and years, for whatever says them or reads them."""

UNDER_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
MONTHS = "January February March April May June July August September October November December".split()


def in_words(number: int) -> str:
    """Of a number under 100."""
    tens, ones = divmod(number, 10)
    return (
        UNDER_TWENTY[number] if number < 20 else TENS[tens - 2] + (f"-{UNDER_TWENTY[ones]}" if ones else "")
    )


def as_two_digits(number: int) -> str:
    """As in "oh four", "fourteen" and "forty-four"."""
    return f"oh {in_words(number)}" if number < 10 else in_words(number)


def as_year(number: int) -> str:
    century, rest = divmod(number, 100)
    if not century:
        return as_two_digits(rest)
    if 2000 <= number < 2010:
        return f"two thousand {in_words(rest)}" if rest else "two thousand"
    return f"{as_two_digits(century)} {as_two_digits(rest) if rest else 'hundred'}"
