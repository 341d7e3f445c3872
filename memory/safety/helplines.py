"""Helplines for children, by country."""

from functools import cache
from importlib.resources import files

from learnmem.projects.models import Project

EUROPEAN = "116 111"
FOR_CHILDREN = {
    "AR": "Línea 102",
    "AU": "Kids Helpline, 1800 55 1800",
    "CA": "Kids Help Phone, 1-800-668-6868",
    "CL": "Fono Niñez, 147",
    "CO": "ICBF, 141",
    "DE": f"Nummer gegen Kummer, {EUROPEAN}",
    "ES": f"ANAR, {EUROPEAN}",
    "FR": "Allô Enfance en Danger, 119",
    "GB": "Childline, 0800 1111",
    "IE": "Childline, 1800 66 66 66",
    "IN": "Child Helpline, 1098",
    "KE": "Childline Kenya, 116",
    "MX": "Línea de la Vida, 800 911 2000",
    "NZ": "Youthline, 0800 376 633",
    "PE": "Línea 100",
    "PY": "Fono Ayuda, 147",
    "US": "Childhelp, 1-800-422-4453",
    "ZA": "Childline, 116",
} | dict.fromkeys(
    ("BG", "CZ", "DK", "EE", "FI", "HU", "LT", "LV", "NO", "PL", "PT", "RO", "SE"), EUROPEAN
)
FOR_LIFE = {"US": "988 Lifeline, 988", "CA": "9-8-8 Helpline, 988"}
DIRECTORY = "findahelpline.com"
LIKELIEST = {False: ("US", "GB", "CA", "AU"), True: ("US", "MX", "ES", "AR")}
"""The countries to list when the child's is unknown, by whether the child wrote in Spanish."""


def helplines_for(project: Project, *, is_life: bool, is_spanish: bool) -> list[str]:
    """Returns the helplines of the Project's country, which may have none listed."""

    def lines(country: str) -> list[str]:
        urgent = FOR_LIFE.get(country) if is_life else None
        return list(filter(None, [urgent, FOR_CHILDREN.get(country)]))

    if country := project.workspace.country or _zones().get(project.timezone):
        return lines(country)
    return [f"{countries()[each]}: {lines(each)[0]}" for each in LIKELIEST[is_spanish]]


@cache
def countries() -> dict[str, str]:
    """Returns the countries' names, by code."""
    return {row[0]: row[1] for row in _table("iso3166.tab")}


@cache
def _zones() -> dict[str, str]:
    """Returns each time zone's country. Old names are included, since browsers still send some."""
    zones = {row[2]: row[0] for row in _table("zone.tab")}
    links = (row[0].split() for row in _table("tzdata.zi") if row[0].startswith("L "))
    return {old: zones[new] for _link, new, old in links if new in zones} | zones


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
