import pytest

from bedside.language.chat.fidelity import fault_in
from bedside.language.chat.figures import in_figures


def fault(spanish, english):
    return fault_in(english, in_figures(spanish, "es"), "es", {"xiomara"})


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Es el seis cero tres uno.", "Es el 6031."),
        ("Es seis, cero, tres, uno.", "Es 6031."),
        ("nueve de enero de mil novecientos sesenta y dos", "9 de enero de 1962"),
        ("el veintitres de abril", "el 23 de abril"),
        ("Mil gracias, un segundo, voy al cuarto.", "Mil gracias, un segundo, voy al cuarto."),
    ],
)
def test_spoken_numbers_become_digits(said, written):
    assert in_figures(said, "es").text == written


@pytest.mark.parametrize(
    ("spanish", "english"),
    [
        ("Tome una pastilla dos veces al día.", "Take one pill twice a day."),
        ("Es el primero de julio a las cuatro y media.", "It is July 1st at 4:30."),
        ("Son 1.500 dólares cada seis meses.", "It is $1,500 every six months."),
        ("Marque nueve uno uno.", "Dial 9-1-1."),
        ("Mil gracias, un momento.", "Thanks a lot, one moment."),
        ("Habla Julio Peña, del Centro de Salud.", "This is Julio Pena, from the Health Center."),
        ("Mi número es K, siete siete uno dos.", "My number is K7712."),
        ("Nací el dos de junio del sesenta y dos.", "I was born on June 2, 1962."),
    ],
)
def test_faithful_translation_is_accepted(spanish, english):
    assert fault(spanish, english) is None


@pytest.mark.parametrize(
    ("spanish", "english", "wrong"),
    [
        ("Es el 7712.", "It is 7721.", "number"),
        ("Llame al 626-555-0119.", "Call 555-626-0119.", "number"),
        ("Tome dos ahora.", "Take some now.", "number"),
        ("Tome la pastilla.", "Take four pills.", "number"),
        ("Busque ayuda ahora.", "Call 911 now.", "number"),
        ("Tome 2.5 mg.", "Take 25 mg.", "number"),
        ("Mi número es KT7712.", "My number is KD7712.", "id"),
        ("Mi número es K, siete siete uno dos.", "My number is 7712.", "id"),
        ("Es el 9 de junio.", "It is July 9.", "month"),
        ("Habla Blanca Torres.", "This is White Towers.", "name"),
        ("Soy la señora Xiomara.", "I am the lady.", "name"),
        ("¿Es usted un robot?", "No, I am a person.", "question"),
        ("Me duele mucho el pecho.", "Me duele mucho el pecho ahora.", "not English"),
        ("Me duele.", "I am sorry to hear that. You should see a doctor soon.", "much more"),
        ("Me duele.", "...", "empty"),
    ],
)
def test_unfaithful_translation_is_caught(spanish, english, wrong):
    assert wrong in fault(spanish, english)
