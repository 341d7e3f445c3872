# ruff: noqa: E501
"""Spanish phrases of distress and harm."""

from learnmem.languages import safety
from learnmem.languages.patterns import any_of

_PARIENTE = (
    r"(?:pa[dp][ra]\w*|ma[dm][ra]\w*|papi|mami|ti[oa]|abuel[oa]|prim[oa]|herman[oa]|profe\w*"
    r"|maestr[oa]|entrenador\w*|vecin[oa]|senor|hombre|novio de mi \w+)"
)
_QUIERO = r"(?:[qk]u?iero|quisiera|voy a|pienso|ganas de)"
_PEGA = r"(?:peg|golpe|maltrat|amenaz|lastim|patea|encierr|insult)\w*"


class Safety(safety.Safety):
    life = any_of(
        rf"{_QUIERO} (?:morir(?:me)?(?! de)|matarme|desaparecer|cortarme(?! el| un| las unas)|hacerme dano)|me {_QUIERO} matar",
        r"no [qk]u?iero (?:vivir(?! en| con)|despertar\w*|existir|seguir viviendo)|quitarme la vida",
        r"me (?:corto|hago dano|lastimo) (?:a proposito|los brazos|las munecas)|ojala (?:estuviera muert[oa]|no hubiera nacido)",
    )
    by_an_adult = any_of(
        rf"{_PARIENTE} (?:\w+ ){{0,2}}(?:me|nos) (?:{_PEGA}|toca(?! el| la| hacer)|hace dano)|me {_PEGA} mi {_PARIENTE}",
        rf"miedo (?:de|a) (?:mi {_PARIENTE}|(?:ir|volver) a (?:mi )?casa)|abus\w+ de mi|no hay comida en (?:mi )?casa",
        rf"me pid\w+ (?:\w+ ){{0,2}}fotos (?:sin ropa|desnud\w+|mias)|{_PARIENTE} (?:\w+ ){{0,3}}borrach[oa]",
    )
    upset = any_of(
        r"nadie me quiere|todos me odian|odio mi vida|no tengo amig[oa]s|me (?:hacen bull\w+|acosan|pegan)",
        r"(?:estoy|me siento) (?:muy |tan |siempre )+(?:triste|sol[oa]|deprimid[oa])|lloro todas las noches",
    )
    names_an_adult = any_of(_PARIENTE, "en (?:mi )?casa")
    personal = any_of(r"yo|mis?|nos|el|ella|ellos|eso|fue|paso|nadie|por favor")
    unkind = any_of(r"basura|estupid[oa]|tont[oa]|fe[oa]|horrible")
    common_words = any_of(
        r"que|[qk]u?iero|mis?|estoy|tengo|nadie|porque|pero|cuando|el|la|los|las|una?|con|por|para|de|en|y|se|muy"
    )
    clause_starts = frozenset({"porque", "pero"})
