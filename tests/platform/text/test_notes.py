"""Which notes update others, and which instructions contradict a guess."""

import pytest

from learnmem.text.notes import Statement, contradicts, updates


@pytest.mark.parametrize(
    ("instruction", "guess", "expected"),
    [
        ("The speeding up in bar 12 is deliberate, leave it", "Rushes bar 12", True),
        ("She speeds up in bar 12. That’s fine.", "Rushes bar 12", True),
        ("Bar 12 is fine", "Rushes bar 12", True),
        ("Don't correct the rubato in bar 12", "Rushes bar 12", True),
        ("Counting on fingers is not a problem", "Counts on her fingers", True),
        ("She does not add the denominators", "Adds the denominators", True),
        ("No more metronome, 96 bpm", "The metronome helps", True),
        ("Do not use the metronome any more", "Needs the metronome to keep time", True),
        ("Practise without the metronome", "Plays better with a metronome", True),
        ("Stop giving worked examples", "A worked example helps", True),
        ("She is not avoiding writing; her hand is in a cast", "Avoids writing tasks", True),
        ("Mia loves reading aloud", "Mia dislikes reading aloud", True),
        ("He has no trouble with place value", "Seems to struggle with place value", True),
        ("She knows her times tables", "Doesn't know her times tables", True),
        ("She is good at fractions", "Struggles with dividing fractions", False),
        ("She loves fractions", "Struggles with fractions", False),
        ("She is supposed to show her steps", "Skips showing her steps", False),
        ("Counting on fingers is fine", "Counting on fingers helps her", False),
        ("She doesn't practise scales", "Rushes scales", False),
        ("She doesn't read aloud", "Avoids reading aloud", False),
        ("Make sure she does not count on fingers", "Counts on fingers", False),
        ("Is the speeding up in bar 12 deliberate?", "Rushes bar 12", False),
        ("No metronome today", "The metronome helps", False),
        ("No more worked examples", "Football examples help", False),
        ("The speeding up in bar 12 is deliberate", "Rushes bar 20", False),
        ("The speeding up in bar 12 is deliberate", "Plays a wrong note in bar 12", False),
        ("The speeding up in bar 12 is deliberate", "Rushes everything", False),
        ("The speeding up in bar 12 is not deliberate", "Rushes bar 12", False),
        ("Bar 11 is fine, but bar 12 is rushed", "Rushes bar 12", False),
        ("Bar 12 is meant to be slow", "Rushes bar 12", False),
        ("Don't rush bar 12", "Rushes bar 12, and needs slow practice", False),
        ("Don't ignore the rushing in bar 12", "Rushes bar 12", False),
        ("Practise bar 12 slowly", "Rushes bar 12", False),
        ("No more metronome", "The metronome does not help", False),
        ("No more metronome", "An analogy helps", False),
        ("No more metronome", "Rushes bar 12", False),
        ("Never practise without the metronome", "The metronome helps", False),
        ("Don't skip the metronome", "The metronome helps", False),
        ("She does not understand fractions", "Struggles to understand fractions", False),
        ("A calculator is fine", "Adds the denominators", False),
    ],
)
def test_an_instruction_contradicts_a_guess_only_when_that_is_plain(instruction, guess, expected):
    goals = frozenset("g")
    assert contradicts(Statement(instruction, goals), Statement(guess, goals)) is expected


@pytest.mark.parametrize("went_well", [True, False])
def test_a_ban_contradicts_counted_experience_only_if_that_went_well(went_well):
    experience = Statement("After the metronome", method="metronome", is_favourable=went_well)
    assert contradicts(Statement("No more metronome"), experience) is went_well


@pytest.mark.parametrize(("ban", "expected"), [("worked examples", True), ("metronome", False)])
def test_a_ban_reaches_only_the_method_that_it_names(ban, expected):
    experience = Statement("Went well", method="worked_example", is_favourable=True)
    assert contradicts(Statement(f"No more {ban}"), experience) is expected


def test_an_instruction_on_another_goal_contradicts_nothing():
    told = Statement("Bar 12 is fine", frozenset("a"))
    assert not contradicts(told, Statement("Rushes bar 12", frozenset("b")))


@pytest.mark.parametrize(
    ("later", "earlier", "expected"),
    [
        ("No more metronome, 96 bpm", "60 bpm", True),
        ("Metronome at 96", "Metronome at 60", True),
        ("Minuet at 96bpm", "Minuet at 60bpm", True),
        ("No more metronome", "Use the metronome every day", True),
        ("Her left wrist has healed", "Sore left wrist", True),
        ("Read for 20 minutes", "Scales for 10 minutes", False),
        ("Bar 20 at 96 bpm", "Bar 12 at 60 bpm", False),
        ("Now likes boats", "Likes trains", False),
    ],
)
def test_a_note_updates_another_on_the_same_matter(later, earlier, expected):
    assert updates(Statement(later), Statement(earlier)) is expected
