# ruff: noqa: E501
"""The Spanish words that tell a child's remark about themselves from talk about the work."""

from learnmem.languages import remarks
from learnmem.languages.patterns import any_of


class Remarks(remarks.Remarks):
    oneself = any_of(r"yo|me|mis?|nos|nuestr[oa]s?|tengo|tenemos|estoy|soy|voy|puedo|quiero")
    to_the_learner = any_of(r"tus?|te|tienes|puedes|muy bien")
    when = any_of(
        r"(?:\d+ de )?(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)",
        r"lunes|martes|miercoles|jueves|viernes|sabados?|domingos?|manana|ayer|anoche|semana",
    )
    body = any_of(
        r"duelen?|dolor|enferm[oa]|fiebre|cansad[oa]|sueno|medico|dentista|hospital|gafas"
    )
    occasion = any_of(
        r"recital|concierto|examen|prueba|partido|viaje|vacaciones|cumpleanos|mudamos"
    )
    feeling = any_of(r"nervios[oa]?|miedo|preocupad[oa]|triste|verguenza")
    liking = any_of(r"me (?:gusta|encanta|cuesta|ayuda)n?|odio|prefiero|favorit[oa]|quiero ser")
    people = any_of(
        r"mis? (?:ma[dm]\w+|pa[dp]\w+|(?:herman|abuel|amig|prim|ti)[oa]s?)|en casa|cole\w*"
    )
    working = any_of(
        r"respuesta|pregunta|problema|resultado|numeros?|pista|ejemplo|creo|entiendo|ignora",
        r"sum[aeo]\w*|rest[aeo]\w*|multipli\w+|divid\w+|calcul\w+",
    )
    filler = frozenset(
        """el la lo los las un una de del al en con por para que se es son esta este esto eso no si ya muy mas pero porque
    yo me mi mis nos tengo estoy soy voy puedo quiero vale hola gracias favor bien otra otro vez listo lista hacer""".split()  # noqa: SIM905
    )
