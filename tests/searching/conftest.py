import pytest

from hicon_spacy import Index

TEXTS = {
    "bought": "Google bought YouTube.",
    "noun": "The takeover of Cadbury by Kraft shocked Britain.",
    "heading": "The takeover of Cadbury by Kraft",
    "passive": "Instagram was acquired by Facebook.",
    "sold": "Zeta Inc was sold to Acme Corp in 2006.",
    "completed": "Disney completed its acquisition of Pixar.",
    "relative": "Oracle, which purchased Sun Microsystems, sued Google.",
    "own word": "Orbit Corp said it acquired Nova Inc and Luna Ltd.",
    "hearsay": "Analysts said that Apple bought Tesla.",
    "charge": "Vela Corp said Draco Corp bought Hydra Inc.",
    "boast": "Vega Corp claimed that it bought Lyra Inc.",
    "denied": "Google denied buying Yahoo.",
    "may": "Google may buy Twitter.",
    "planned": "The planned takeover of Arm by Nvidia collapsed.",
    "tried": "Microsoft tried to buy Yahoo but failed.",
    "not": "Google did not buy Twitter.",
    "agentless": "Kappa Inc was acquired in 2011.",
    "poodle": "Tom bought a poodle.",
    "toy": "Mary bought a toy gun.",
    "hot dog": "Ann bought a hot dog.",
    "either": "Sue bought a cat or a dog.",
    "wheat": "The price of wheat rose sharply in Japan.",
    "oil": "Oil prices dropped 5 percent.",
    "sank a boat": "The ship sank a boat.",
    "tanker": "A tanker sank.",
    "pronoun": "Margaret Thatcher visited Moscow. She met Gorbachev.",
    "coffee": "Brazil exported coffee to the U.S.",
    "airline": "Japan Airlines exported coffee.",
    "laid off": "The firm laid off 300 workers.",
    "killed": "Tom killed Bob.",
    "battery": "The battery died.",
}


@pytest.fixture(scope="session")
def texts():
    return TEXTS


@pytest.fixture(scope="session")
def index(nlp, tmp_path_factory):
    made = Index(tmp_path_factory.mktemp("search") / "index [1]'s", nlp)
    made.add(TEXTS.items())
    return made
