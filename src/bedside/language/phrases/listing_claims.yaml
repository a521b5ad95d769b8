# What a clause says of a drug, a product or a provider, for which @ stands. These match `marked` text.

# The endings that are reserved for classes of drugs, so that a name is known even where the data lacks it.
drug_class: |
  \w{2,}(statin | pril | sartan | olol | dipine | formin | gliptin | gliflozin | glutide | prazole | conazole
    | cillin | mycin | cycline | floxacin | oxetine | azepam | thiazide | semide | xaban | profen | thyroxine
    | mab | tinib)
# Listed as ingredients or brands, but also salts, fillers or everyday words.
everyday: |
  \w{1,3} | water | alcohol | oxygen | nitrogen | helium | carbon | calcium | sodium | potassium | magnesium
  zinc | iron | acid | human | sterile | normal | medical | lactose | mineral | vitamin | aluminum | white
  liquid | pain | allergy | sleep | cold | relief | generic | brand | plan | today | next | option | children
  adult | regular | extra | complete | daily
device_or_release: hfa | diskus | ellipta | respimat | flextouch | solostar | kwikpen | xr | xl | er | sr | cr
corporate: |
  inc | llc | ltd | co | corp(oration)? | company | and | the | of | div(ision)? | pharma(ceuticals?)?
  lab(s | oratories)? | usa? | america | international | industries | limited | products | health(care)?
  group | lp | an? | called
form: |
  tablet | capsule | injection | solution | suspension | cream | ointment | patch | inhalation | spray | gel
  insert

generic: ((active | main) )?ingredients? | generic( name| version| form| equivalent)?
# The next word is the brand's ingredient.
before_ingredient: |
  (@ (is | \[ | (does not )?(contains? | combines | uses) | has(?= \w+ in) | ([,\[] )?~1 (known as | called
    | aka) | , or(?= \w+( , | $))) | <generic>( (in | of | for) @)? (is | are | would be | :))( (not | just
    | the | an? | brand | name | for | of | version | same | drug | as | made | with | called | active
    | ingredient | generic | \w+ly | trade | branded | form | thing | medicine | medication | combination
    | another | also | known | available))* | brand( name)? (for | of)(?= \w+ ~1 is @)
# The word before is.
after_ingredient: |
  ((is (not )? | , )?((the | a) )?<generic>( of| for| in)? | (, )?~2 (sold | known | marketed | branded) (as
    | under)( \w+){0,3} | \[ | [,\[] brand( name)?( :)?) @
asks_for_brand: brand( name)? (of | for)
bare_subject: ^(\w+ (is | would be) )?@$

listed: in ~4 (directory | database) | listed$
maker: labell?er | manufacturer | maker | distributor | company
before_maker: |
  (labell?ed | manufactured | made | marketed | distributed | produced | packaged | supplied | sold | listed
    | put out | registered | owned) (by | under) | <maker>( [^,]{0,40}?)?? (is | : | as) | belongs to
  @ is an?(?= .+ product)
after_maker: (is | as) (the | its) ~1 <maker> | makes | manufactures | labels | markets
asks_for_maker: who | <maker>
asks_for_strength: strength | dose | dosage | milligrams | mg
asks_for_product: ndc | n d c | rx(cui | norm) | prescription (cui | norm)
other_drug: not | interact\w* | switch\w* | instead | alternative | similar | like | than | take | taking
before_type: (@ is | (type | tty)( .{0,30}\bis| of| :)? | as)( not)?( an?| the)?
SCDC: <before_type> ((semantic )?clinical drug component | scdc)
SBDC: <before_type> ((semantic )?branded drug component | sbdc)
SCD: <before_type> ((semantic )?clinical drug | scd)
SBD: <before_type> ((semantic )?branded drug | sbd)
PIN: <before_type> (precise ingredient | pin)
IN: <before_type> ((base )?ingredient | in$)
BN: <before_type> (brand name(?! drug| product| \w+ \d) | bn)

shortage: shortages? | short supply | short(?= nationally | \snationwide | \sright now | \sat the moment | $)
shortage_not: |
  shortage ~8 (resolved | over(?! the| \w+ (days | weeks | months)) | ended | lifted | cleared)
  resolved shortage | (off | out of | removed from) ~3 shortage
not_fdas_list: |
  our | local | wholesaler | supplier | store | here | there was | were | had | may | could | risk
# In reply to a question about a shortage, these stand for the word.
the_shortage: |
  (?<!that )(?<!this )one(?=$ | \s(for | on | right | at)\b) | (the | that | their | fda's | fda) ~1 list
  listed$ | ^@(?= (is | has been) (resolved | current | ongoing))

enrolled: enrolled | enrollments? | in pecos | (registered | on file | signed up) with medicare | pecos record
enrolled_not: unenrolled | disenrolled | deactivated
opted_out: opted out | opt ?out
opted_out_not: opt ?out ~3 (ended | expired | lapsed) | opted back in
excluded: excluded | exclusions? | leie | oig('s)? (list | database) | (de)?barred | banned | sanction(s | ed)
excluded_not: reinstated | exclusion ~2 (ended | lifted) | (is | are | back) (clear | clean)
# These say what a search of the list that was asked about has found.
found: |
  match(es)? | hits? | flag(s | ged) | listed | on (the | that | @) list | on @$ | (comes? | came | shows?) up
  appears?
found_not: all clear | good standing | clean | none$
takes_medicare: (accepts | takes | bills | can bill | participates in | participating) ~1 medicare
next_list: (with | and)(?= (no\b | not\b | an?\b | opt | excl | enroll)) | ,(?= not?\b)
other_list: |
  you (are | have) | your (?!doctor | provider | physician | surgeon | therapist | npi)\w+ | medicaid
  network | plan | advantage | texts? | messages? | emails?
ever: ever | never | history
once: <ever> | record(ed | s)? | (was | were) excluded | had
at_present: reinstated | current | active
