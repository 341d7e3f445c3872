# ruff: noqa: E501
"""The words that tell a child's remark about themselves from talk about the work in hand."""

import re

from learnmem.languages.patterns import any_of

_MONTH = "jan(?:uary)?|feb(?:ruary)?|march|april|june|july|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"


class Remarks:
    """Every pattern reads lower-case text with no accents or apostrophes."""

    learner = any_of(
        r"learner|student|pupil|child|kid|user|human|me|mentee|trainee|player|reader|swimmer|son|daughter"
    )
    """What agents call the child, as a message's speaker."""
    not_the_learner = any_of(
        r"tutor|coach|teacher|instructor|mentor|trainer|guide|helper|examiner|narrator|peer|classmate",
        r"assistant|agent|ai|\w*bot|model|system|tool|app|claude|\w*gpt\w*",
        r"adult|parent|guardian|mum|mom|mother|dad|father|mr|mrs|ms|miss|dr|prof\w*|sir",
    )
    """What they call anyone else."""
    oneself = any_of(r"i|im|ive|id|ill|me|my|mine|myself|our|weve|were (?:\w+ing|off)")
    ourselves = any_of(r"we|us")
    """Counts only with another sign, since working is often told as "we"."""
    state = any_of(
        r"(?:i|we) (?:\w+ )?(?:have|had|havent|got an?)(?! to)|(?:im|i am)(?! \w+ing| on| at| sorry| not sure)|keeps \w+ing|when (?:you|people|the|someone)"
    )
    """Tells how things are with them, whatever the subject."""
    doing = any_of(
        r"i (?:just |\w+ly )?(?!(?:broke|lost|left|won|passed|failed|joined|finished|ha[dv]e?|got|get|made|am|was|do|share|play)\b)\w+ (?:up |out |down )?(?:the|it|that|this|them|each|both)",
        r"im \w+ing (?:the|it|that|this)|(?:do|should|shall) i|let me|ill (?:try|do)|i put|my (?:sentence|hypothesis|guess|bad|turn)",
    )
    """Acts on something that both can see, which is most often the work."""
    others = any_of(r"he|she|they|his|her|their")
    """With nobody of the child's in the sentence, it is about a story or a word problem."""
    to_the_learner = re.compile(r"\byour?e?\b(?!.*\bmy\b)|\b(?:lets|well done|good job)\b")
    """Marks a sentence by an unnamed speaker as probably the tutor's."""
    when = any_of(
        rf"(?:{_DAY} (?:of )?)?(?:{_MONTH})(?: (?:the )?{_DAY})?|{_DAY} (?:of )?may|may (?:the )?{_DAY}|(?:in|until|by) may",
        r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tomm?orr?ow|tmrw|tonight|yesterday|weekends?|\d{4}-\d\d-\d\d",
        r"(?:next|last|this|every|all|after|before) (?:week|month|term|year|night|summer|winter|morning|evening|day|school|dinner|tea)",
        r"(?:in|for) (?:a|\d+|two|three|four|five|six|a few) (?:days|weeks?|months?)|(?:on|is|to|until) the \d{1,2}(?:st|nd|rd|th)(?! \w{4})",
        r"christmas|easter|eid|ramadan|diwali|hanukkah|half term|\d{1,2}(?::\d\d)? ?[ap]m|at \d{1,2}(?::\d\d)?$|(?:on|is|due) \d{1,2}/\d{1,2}/\d{2,4}",
    )
    body = any_of(
        r"hurts?|hurting|sore|\w*aches?|aching|achy|pain\w*|injur\w+|sprain\w*|swollen|bruis\w+|blisters?|cramps?|numb|tingl\w+|stings?",
        r"sick|unwell|poorly|(?:am|im|was|been|feel|is) ill|fever|cough\w*|a cold|flu|dizzy|allerg\w+|asthma|inhaler|migraines?|medicine|stitches",
        r"tired|exhausted|sleepy|sleep|slept|hungry|starving|blurry|glasses|braces|hearing aids?|doctors?|dentist|hospital|physio\w*",
    )
    """Health and comfort."""
    occasion = any_of(
        r"recital|concert|audition|exams?|tests?|quiz|competition|contest|tournament|match|gala|race|tryouts?|performance|assembly|fair|bee",
        r"presentation|deadline|due|rehearsal|holidays?|vacation|trip|camp|birthday|wedding|funeral|party|appointment|operation|moving|moved(?! the| it)|away",
    )
    feeling = any_of(
        r"nervous|worried|worry|worries|scared|scares|afraid|anxious|stress\w*|panic\w*|embarrass\w+|frustrat\w+|upset|sad|lonely|cry|cried",
        r"excited|proud|dread\w*|cant wait|give up|quit",
    )
    liking = any_of(
        r"(?:i|we) (?:\w+ ){0,2}(?:like|love|hate|enjoy|prefer|wish|hope)|favou?rite|id rather|(?:im|i am) (?:\w+ )?into",
        r"(?:want|wanna|dream) (?:to |of )?(?:be|become|learn|play|get into|make|build)|my (?:goal|dream)",
        r"(?:easier|harder|better|helps?(?: me)?) (?:for me )?(?:when|if|with)|(?:helps|(?<=s )help) me(?: \w+)?|(?:i|im) (?:always|never|usually)",
    )
    """Likes, aims, and what they have noticed about how they work."""
    people = any_of(
        r"(?:my|our) (?:\w+ )?(?:brother|sister|cousin|aunt\w*|uncle|friends?|family|parents|teacher|coach|baby|dog|cat|pet)s?",
        r"mum|mom|mummy|mommy|dad|daddy|mother|father|gran|grand[mpd]\w+|granny|nan|nana",
        r"(?:mr|mrs|ms) \w+|school|(?:at|from) home|(?:my|our) (?:class|house|room|team)",
    )
    """The people and places of their life."""
    working = any_of(
        r"answers?|question|problem|solution|solv\w+|calculat\w+|equation|total|sum|equals?|step|formula|result|amount|numbers?|mistake|error",
        r"add(?:ed|ing)?|plus|minus|subtract\w*|multipl\w+|divid\w+|times|carry|carried|round\w*|count\w*|assum\w+|includ\w+|figur\w+",
        r"hint|clue|help|example|explain\w*|stuck|confus\w+|underst\w+|mean[st]?|correct\w*|wrong|apolog\w+",
        r"(?:i|we) (?:\w+ )?(?:think|thought|guess|see|said|know|realized?|realised?|get it|got it|chose|wrote|should|need to(?! pass)|would)",
        r"(?:i|we) (?:\w+ ){0,2}(?:started by|forgot about|used(?! to)|thinking|remembered|accounted)|g[ai]ves? (?:me|us)|the fact",
    )
    """Answering, reasoning, or asking for help."""
    filler = frozenset(
        """ok okay yes yeah yep no nope not dont didnt cant wont isnt im ive id ill its thats lol um uh oh hi hello hey bye please pls
    try tried trying go going got get ready done finished finish start next another one two three now time today right sure good fine
    cool nice great easy hard like want need let lets make made take look wait really still back bit maybe thing way idk dunno idea sorry thanks thank
    well first last say tell show give read play played check use used found find work worked new sec second minute""".split()  # noqa: SIM905
    )
    """Words that tell nothing about the speaker, besides the stop words of search."""
