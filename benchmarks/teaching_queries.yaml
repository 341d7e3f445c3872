# A made-up sample of one learner's memory, with queries that a teacher or a tutor might put to it.
# A language model wrote all of it, and the right results are model-labelled.
# No right result is a line of chat: the chats are there to be mistaken for one.
goals:
  fractions: Add fractions with unlike denominators
  rates: Use unit rates
  units: Convert metric units
  area: Find area and perimeter
  percent: Find a percentage of an amount
  plants: Explain photosynthesis
  essay: Write a persuasive paragraph
  loops: Write a loop in Python
records:
  short: {kind: note, topic: instruction, text: Keep each sitting under twenty minutes and stop at the first sign of tiredness.}
  calculator: {kind: note, topic: instruction, text: No calculator until the working has been written out by hand.}
  praise: {kind: note, topic: instruction, text: Praise the effort and the method. Do not say clever or smart.}
  timers: {kind: note, topic: instruction, text: Never use a countdown or a race against the clock. It ends in tears.}
  spelling: {kind: note, topic: instruction, text: Leave spelling alone in first drafts and comment only on the ideas.}
  diagram: {kind: note, topic: instruction, text: Ask for a bar model or a sketch before any arithmetic in word problems.}
  grandad: {kind: note, topic: instruction, text: Avoid stories about hospitals for now. Her grandfather died in the spring.}
  metric: {kind: note, topic: instruction, text: "Use euros and kilometres in examples, since we move to Lisbon next year."}
  glasses: {kind: note, topic: constraint, text: Small print is hard to see even with glasses. Use large type.}
  nuts: {kind: note, topic: constraint, text: "Severe peanut allergy, so check the ingredients of any cooking project."}
  offline: {kind: note, topic: constraint, text: There is no internet at her father's house on alternate weekends.}
  swim: {kind: note, topic: constraint, text: Swimming training takes up Tuesday and Thursday evenings.}
  money: {kind: note, topic: constraint, text: We can spend ten euros at most on materials for a project.}
  horses: {kind: note, topic: interest, text: Mad about horses. Helps at the stables every Saturday.}
  planets: {kind: note, topic: interest, text: Reads everything she can find on Mars rovers and the moons of Jupiter.}
  baking: {kind: note, topic: interest, text: Bakes bread and cakes with her aunt and likes doubling recipes.}
  comics: {kind: note, topic: interest, text: Draws her own comic strips about a detective cat.}
  aloud: {kind: note, topic: preference, text: Would rather explain out loud than type long answers.}
  morning: {kind: note, topic: preference, text: Concentrates best before lunch.}
  alone: {kind: note, topic: preference, text: Wants a few minutes to struggle by herself before anyone offers a hint.}
  bilingual: {kind: note, topic: background, text: Speaks Portuguese at home and learned her times tables in it.}
  gap: {kind: note, topic: background, text: "Missed most of the autumn term last year, when the class did decimals."}
  museum: {kind: note, topic: log, text: Visited the science museum and spent an hour at the steam engines.}
  beans: {kind: note, topic: log, goals: [plants], text: Grew beans in a cupboard and on the windowsill and compared their colour.}
  market: {kind: note, topic: log, goals: [rates], text: At the market she worked out which bag of oranges was the better buy.}
  novel: {kind: note, topic: log, text: Finished reading The Secret Garden and talked about how Mary changes.}
  f1: {kind: attempt, goals: [fractions], outcome: correct, assistance: none, question: "What is 1/2 + 1/4?", text: 3/4}
  f2: {kind: attempt, goals: [fractions], outcome: correct, assistance: none, question: "What is 1/3 + 1/6?", text: 1/2}
  f3: {kind: attempt, goals: [fractions], outcome: correct, assistance: none, question: "What is 2/5 + 3/10?", text: 7/10}
  f_wrong: {kind: attempt, goals: [fractions], outcome: incorrect, assistance: none, question: "What is 2/3 + 1/5?", text: 3/8, mistake: added tops and bottoms}
  r1: {kind: attempt, goals: [rates], outcome: correct, assistance: none, question: "6 pens cost 3 euros. What does one cost?", text: "0.50"}
  r2: {kind: attempt, goals: [rates], outcome: correct, assistance: none, question: "A bus goes 120 km in 2 hours. What is its speed?", text: 60 km/h}
  r_wrong: {kind: attempt, goals: [rates], outcome: incorrect, assistance: none, question: "4 kg of oats feed a pony for 8 days. How much is that a day?", text: 2 kg, mistake: divided the wrong way round}
  u1: {kind: attempt, goals: [units], outcome: correct, assistance: none, question: "How many metres are in 3 km?", text: "3000"}
  u2: {kind: attempt, goals: [units], outcome: correct, assistance: hint, question: "How many litres is 2500 ml?", text: "2.5"}
  u_wrong: {kind: attempt, goals: [units], outcome: incorrect, assistance: none, question: "How many grams are in 1.2 kg?", text: "120", mistake: multiplied by 100}
  a1: {kind: attempt, goals: [area], outcome: correct, assistance: none, question: "A rug is 3 m by 2 m. What is its area?", text: 6 square metres}
  a2: {kind: attempt, goals: [area], outcome: correct, assistance: none, question: "A square has sides of 5 cm. What is its perimeter?", text: 20 cm}
  a_wrong: {kind: attempt, goals: [area], outcome: incorrect, assistance: none, question: "How much fence goes round a paddock of 9 m by 4 m?", text: 36 m, mistake: found the area}
  p1: {kind: attempt, goals: [percent], outcome: incorrect, assistance: none, question: "What is 20% of 45?", text: "25"}
  p2: {kind: attempt, goals: [percent], outcome: incorrect, assistance: none, question: "What is 15% of 60?", text: "45"}
  p_right: {kind: attempt, goals: [percent], outcome: correct, assistance: none, question: "A 40 euro saddle pad is 25% off. How much do you save?", text: 10 euros}
  s1: {kind: attempt, goals: [plants], outcome: correct, assistance: none, question: "Which gas do leaves take in?", text: Carbon dioxide}
  s_wrong: {kind: attempt, goals: [plants], outcome: incorrect, assistance: none, question: "Where does a tree's mass come from?", text: It sucks up soil through its roots and turns it into wood.}
  e1: {kind: attempt, goals: [essay], outcome: correct, assistance: worked_example, question: "Should school start later?", text: "Yes, because children who sleep more remember more, as one study found."}
  e_wrong: {kind: attempt, goals: [essay], outcome: partial, assistance: none, question: "Should zoos be closed?", text: Zoos are bad and everybody knows it., mistake: claim without evidence}
  l1: {kind: attempt, goals: [loops], outcome: correct, assistance: none, question: "Print hello three times.", text: "for _ in range(3): print('hello')"}
  l_wrong: {kind: attempt, goals: [loops], outcome: incorrect, assistance: none, question: "Print the numbers 1 to 10.", text: "for n in range(1, 10): print(n)", mistake: off by one}
chats:
  - ["Shall we add some fractions today?", "Fractions again? How long will this take?", "Only a few minutes. What do the denominators tell you?", "How many pieces there are. Can I use a calculator?", "Try it in your head first.", "I think I got the last one wrong.", "Mistakes are how we learn. Try another.", "That one was easy."]
  - ["Today is about unit rates. What does per mean?", "For each one. Like price per orange.", "Good. How would you find the speed of a bus?", "Divide something. Give me a hint.", "Think about how far it goes in one hour.", "Can we do a race with a timer?", "Let's take our time.", "I am tired. Is it nearly lunch?"]
  - ["How many metres make a kilometre?", "A thousand. I like converting units.", "And how many grams make a kilogram?", "Is it the same? I always forget.", "What does kilo mean?", "Thousand! My aunt weighs flour in grams.", "That is a good example.", "Can I go swimming now?"]
  - ["What is the difference between area and perimeter?", "One is inside and one is round the edge.", "Could you draw it?", "I like drawing. I drew a cat yesterday.", "What would you measure for a fence?", "The edge I think.", "And for a carpet?", "The inside. That was clever of me."]
  - ["What does per cent mean?", "Out of a hundred. I hate percentages.", "What is ten per cent of fifty?", "Five? I always get these wrong.", "That is right. How did you do it?", "I moved the decimal point.", "What do you like to read?", "Stories mostly. Not sad ones."]
  - ["What do plants need for photosynthesis?", "Sun and water and soil.", "What happens in the leaves?", "They make food. I am hungry.", "What could we grow for a project?", "Beans or peanuts maybe.", "What would it cost?", "I do not know. Not much money."]
  - ["What makes a paragraph persuasive?", "Saying it strongly. Is my spelling OK?", "What evidence could you give?", "I could look on the internet.", "Now try a loop in Python.", "What does range do again?", "It counts for you. Where does it stop?", "At the end? My code has an error."]
queries:
  How long should a session last?: [short]
  Is she allowed a calculator?: [calculator]
  How should I praise her?: [praise]
  Are timed drills a good idea?: [timers]
  Should I correct her spelling?: [spelling]
  What should she do first in a word problem?: [diagram]
  Any sensitive subjects to stay away from?: [grandad]
  Which currency should examples use?: [metric]
  Does she have trouble with her eyesight?: [glasses]
  Any food allergies?: [nuts]
  When can she not get online?: [offline]
  Which evenings is she busy?: [swim]
  What is the budget for supplies?: [money]
  Which animals does she love?: [horses]
  Is she interested in space?: [planets]
  Could a cooking context motivate her?: [baking]
  Does she enjoy art?: [comics]
  Does she prefer speaking or writing her answers?: [aloud]
  What time of day does she focus best?: [morning]
  How soon should I step in with a hint?: [alone]
  What is her first language?: [bilingual]
  Why might she have a gap in decimals?: [gap]
  Has she been on any field trips?: [museum]
  What plant experiment did she do?: [beans]
  Has she used rates in real life?: [market]
  Which book did she read?: [novel]
  Where did she go wrong adding fractions?: [f_wrong]
  Evidence that she adds the denominators together: [f_wrong]
  Any mistakes with unit rates?: [r_wrong]
  Did she ever divide in the wrong order?: [r_wrong]
  A failed metric conversion: [u_wrong]
  Which conversion needed a hint?: [u2]
  Does she confuse area with perimeter?: [a_wrong]
  Has she ever got a percentage right?: [p_right]
  Can she work out a discount?: [p_right]
  What does she misunderstand about how trees grow?: [s_wrong]
  An incorrect answer about photosynthesis: [s_wrong]
  An opinion that she did not back up: [e_wrong]
  Off-by-one errors in her code: [l_wrong]
  A Python loop that she got wrong: [l_wrong]
