# ruff: noqa: E501
"""Words for medicines, as parts of a pattern for `plain` text."""

# Generic names end in a stem that marks their class.
_STEMS = (
    "pril sartan olol ilol alol dipine statin formin gliptin gliflozin glutide patide izide uride azole tidine "
    "cillin mycin micin cycline floxacin oxetine aline opram faxine triptyline azepam azolam apine idone odone "
    "codone morphone adol profen oxen fenac coxib oxicam thiazide semide actone parin xaban gatran grel farin "
    "thyroxine isone olone asone sonide terol tropium lukast pentin gabalin trigine iracetam amate triptan "
    "setron dronate osin steride afil mab tinib ovir ivir trexate purinol oxin arone izine adine amine pidem "
    "propion phetamine phenidate orphine furantoin alexin quine pezil dopa zaprine semia diol"
)
_NAMES = (
    "insulin aspirin tylenol acetaminophen paracetamol advil motrin aleve benadryl claritin zyrtec lithium coumadin "
    "eliquis xarelto plavix lipitor crestor lasix synthroid zoloft prozac lexapro wellbutrin xanax ativan valium "
    "klonopin ambien adderall ritalin vyvanse percocet vicodin norco oxycontin oxy morphine fentanyl codeine "
    "methadone suboxone ozempic wegovy mounjaro trulicity jardiance januvia farxiga lantus humalog novolog glargine "
    "humira truvada biktarvy descovy keppra seroquel abilify lyrica cymbalta flonase advair symbicort ventolin "
    "prilosec nexium pepcid bactrim augmentin keflex cipro zofran imodium melatonin nitroglycerin nitro entresto "
    "diltiazem verapamil clonidine hydralazine colchicine buspirone tamoxifen hctz sudafed mucinex nyquil statin"
)
MEDICINE_NAME = (
    rf"(?:(?!april|examine|determine|baseline|saline|famine|cosin)[a-z]{{2,}}(?:{'|'.join(_STEMS.split())})"
    rf"|{'|'.join(_NAMES.split())})"
)
