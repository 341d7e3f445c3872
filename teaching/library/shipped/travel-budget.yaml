version: 1
title: Plan a trip on a budget
question: Can you plan a great day out without running out of money?
summary: >-
  The learner plans a day trip: fares, the route, the picnic and the tickets. Ratios and rates do
  the work, and it ends with a plan to pitch to the family. About five sittings of 15 minutes.
ages: 11–13

goals:
  convert:
    title: Convert units to work out a cost
    kind: skill
    standard_codes: [6.RP.A.3, 6.RP.A.3.d]
  speed:
    title: Use speed to plan time and distance
    kind: skill
    standard_codes: [6.RP.A.3.b]
  unit-price:
    title: Compare prices with a unit rate
    kind: skill
    standard_codes: [6.RP.A.2, 6.RP.A.3.b]
  percent:
    title: Find a percentage of a price
    kind: skill
    standard_codes: [6.RP.A.3.c]
    prerequisites: [unit-price]
  justify:
    title: Explain a budget choice with ratios
    kind: concept
    standard_codes: [6.RP.A.1, MP3]
    prerequisites: [convert, unit-price]

milestones:
  - title: Start your budget
    introduction: >-
      You are in charge of a day trip to the coast, and of the money. First job: the taxi to the
      station.
    materials:
      - title: Units for the trip
        text: |-
          1 kilometre (km) is 1,000 metres (m).
          1 kilogram (kg) is 1,000 grams (g).
          1 litre (l) is 1,000 millilitres (ml).
          1 hour is 60 minutes.

          “Per” means “for each”.
    steps:
      - title: Think it through
        goals: [convert]
        prompt: >-
          The taxi charges for each kilometre, but your map gives the distance in metres. How would
          you work out the fare? Explain your thinking. There is no wrong answer here.
        hints:
          - {rung: 1, text: "Say what you would do first, and what you would do after that."}

      - title: The taxi fare
        goals: [convert]
        setting: taxi fare
        prompt: >-
          The station is {amount} metres away. The taxi costs ${price} for each kilometre. What is
          the fare?
        numbers: {amount: [2500, 3500, 4500, 1500, 6500, 5200], price: [4, 2, 3, 6]}
        words: {small: metres, big: kilometre}
        answer: &cost {type: number, value: amount / 1000 * price, unit: $}
        wrong_answers: &conversion-slips
          - value: amount * price
            mistake: unit slip
            feedback: That would cost a fortune! Look at which unit the price is for.
          - value: amount / 100 * price
            mistake: unit slip
            feedback: Check how many {small} make one {big}.
          - value: amount / 1000
            mistake: stopped after converting
            feedback: You have changed the unit. Now what does that much cost?
        hints: &conversion-hints
          - {rung: 1, text: "You are looking for the total cost, in dollars."}
          - {rung: 2, text: "The amount is in {small}, but the price is for each {big}. They need to be in the same unit."}
          - {rung: 3, text: "There are 1,000 {small} in one {big}. So how many {big}s is {amount} {small}?"}
          - {rung: 4, text: "Divide by 1,000 to turn {small} into {big}s. Then multiply by the price of one {big}."}
          - {rung: 5, text: "Here is another one: 8,300 {small} at $11 for each {big}. 8,300 ÷ 1,000 = 8.3, and 8.3 × $11 = $91.30."}
          - {rung: 6, text: "{amount} ÷ 1,000 = ___ {big}s. Then ___ × ${price} = ___."}
          - {rung: 7, text: "{amount} ÷ 1,000 = {amount / 1000} {big}s, and {amount / 1000} × ${price} = ${amount / 1000 * price}."}
        variants:
          - setting: market stall
            prompt: >-
              A new budget, for the picnic: cherries cost ${price} for each kilogram. You buy
              {amount} grams. What do you pay?
            numbers: {amount: [750, 250, 1250, 1500, 400], price: [8, 12, 6]}
            words: {small: grams, big: kilogram}
          - setting: juice bar
            prompt: >-
              A new budget, for drinks: fresh juice costs ${price} for each litre. Your flask holds
              {amount} millilitres. What does it cost to fill?
            numbers: {amount: [600, 750, 1200, 1800], price: [5, 4, 7]}
            words: {small: millilitres, big: litre}

  - title: Plan the route
    introduction: The train gets you to the coast. From there you will cycle, and must be back in time.
    steps:
      - title: How long is the ride?
        goals: [speed]
        setting: cycling
        prompt: >-
          The beach is {speed * minutes / 60} km from the station. You cycle at {speed} km per hour.
          How many minutes will the ride take?
        numbers: {speed: [12, 18, 24], minutes: [45, 30, 20, 40, 90]}
        answer: {type: number, value: minutes, unit: minutes}
        wrong_answers:
          - value: minutes / 60
            mistake: unit slip
            feedback: That looks like hours. The question asks for minutes.
          - value: 60 / minutes
            mistake: divided the wrong way round
            feedback: Try it the other way. How much of one hour’s distance do you need?
        hints:
          - {rung: 1, text: "You are looking for a time, in minutes."}
          - {rung: 2, text: "A speed is a rate. It tells you how far you go in one whole hour."}
          - {rung: 3, text: "In one hour you would go {speed} km. How does your distance compare with that?"}
          - {rung: 4, text: "Divide the distance by the speed to get hours. Then turn the hours into minutes."}
          - {rung: 5, text: "Here is another one: 2 km at 8 km per hour. 2 ÷ 8 = 0.25 hours, and 0.25 × 60 = 15 minutes."}
          - {rung: 6, text: "{speed * minutes / 60} ÷ {speed} = ___ hours. Then ___ × 60 = ___ minutes."}
          - {rung: 7, text: "{speed * minutes / 60} ÷ {speed} = {minutes / 60} hours, and {minutes / 60} × 60 = {minutes} minutes."}
        variants:
          - setting: ferry
            prompt: >-
              The island is {speed * minutes / 60} km away, and the ferry goes at {speed} km per
              hour. How many minutes is the crossing?
            numbers: {speed: [30, 36, 42], minutes: [20, 50, 40, 10]}
          - setting: hiking
            prompt: >-
              The cliff path is {speed * minutes / 60} km long, and you walk at {speed} km per hour.
              How many minutes will it take?
            numbers: {speed: [4, 5, 3], minutes: [90, 30, 45, 150]}

      - title: How far can you get?
        expects: unaided
        goals: [speed]
        setting: coach
        prompt: >-
          On the way home you could take the coach, which goes at {speed} km per hour. How many
          kilometres does it cover in {minutes} minutes?
        numbers: {speed: [88, 72, 64, 48], minutes: [45, 15, 30, 90]}
        answer: {type: number, value: speed * minutes / 60, unit: km}
        wrong_answers:
          - value: speed * minutes
            mistake: unit slip
            feedback: That is a very long way! The speed is for each hour, not each minute.
          - value: speed * minutes / 100
            mistake: unit slip
            feedback: Check how many minutes there are in one hour.
        hints:
          - {rung: 1, text: "You are looking for a distance, in kilometres."}
          - {rung: 2, text: "The speed is for one hour, but the time is in minutes. They need to match."}
          - {rung: 3, text: "How many hours, or what part of an hour, is {minutes} minutes?"}
          - {rung: 4, text: "Divide the minutes by 60 to get hours. Then multiply by the speed."}
          - {rung: 5, text: "Here is another one: 42 minutes at 110 km per hour. 42 ÷ 60 = 0.7 hours, and 0.7 × 110 = 77 km."}
          - {rung: 6, text: "{minutes} ÷ 60 = ___ hours. Then ___ × {speed} = ___ km."}
          - {rung: 7, text: "{minutes} ÷ 60 = {minutes / 60} hours, and {minutes / 60} × {speed} = {speed * minutes / 60} km."}
        variants:
          - setting: train
            prompt: The train goes at {speed} km per hour. How many kilometres is that in {minutes} minutes?
            numbers: {speed: [132, 160, 100]}
          - setting: kayak
            prompt: You paddle at {speed} km per hour. How many kilometres do you go in {minutes} minutes?
            numbers: {speed: [10, 6, 8]}

      - title: Choose your route
        max_rung: 1
        goals: [justify]
        prompt: >-
          Cycling is free but slow. The coach is fast but costs $6 each. Which would you choose for
          the way home, and what would make you change your mind?
        hints:
          - {rung: 1, text: "Pick one, and give a reason that mentions both time and money."}
        rubric:
          - title: Time against money
            goal: justify
            meets: I choose one, and weigh the cost for each person against the time that it saves.
            nearly: I choose one, but my reason is only about time or only about money.
            not_yet: I have not given a reason for my choice yet.
          - title: What would change my mind
            goal: justify
            meets: I name a change in price, distance, speed or group size, and say why it would tip the balance.
            nearly: I name a change, but do not link it to the time or the cost.
            not_yet: I have not said what would change my mind yet.

  - title: A new budget
    introduction: Two friends are coming too. That means a picnic for three, and a new budget.
    steps:
      - title: Cheese for the picnic
        expects: unaided
        goals: [convert]
        setting: deli counter
        prompt: Cheese costs ${price} for each kilogram. You ask for {amount} grams. What do you pay?
        numbers: {amount: [400, 250, 600, 350, 800], price: [15, 20, 12, 18]}
        words: {small: grams, big: kilogram}
        answer: *cost
        wrong_answers: *conversion-slips
        hints: *conversion-hints
        variants:
          - setting: camping stove
            prompt: Stove fuel costs ${price} for each litre. You need {amount} millilitres. What does it cost?
            numbers: {amount: [500, 250, 750], price: [6, 8, 14]}
            words: {small: millilitres, big: litre}
          - setting: kite line
            prompt: Kite line costs ${price} for each kilometre. You want {amount} metres. What does it cost?
            numbers: {amount: [150, 250, 80], price: [40, 60, 50]}
            words: {small: metres, big: kilometre}

      - title: The better deal
        expects: unaided
        goals: [unit-price]
        setting: supermarket
        prompt: >-
          A pack of {few} bottles of water costs ${few * (each + extra)}. A pack of {many} costs
          ${many * each}. What does one bottle cost in the pack that is the better deal?
        numbers: {few: [4, 3], many: [6, 10], each: [1.25, 0.8, 1.5], extra: [0.25, 0.4]}
        words: {thing: bottle}
        answer: {type: number, value: each, unit: $}
        wrong_answers:
          - value: each + extra
            mistake: compared totals, not rates
            feedback: That is the price of one {thing} in one of the deals. Is it the better one?
          - value: few * (each + extra)
            mistake: compared totals, not rates
            feedback: That is the price of the whole lot. What does just one {thing} cost?
        hints:
          - {rung: 1, text: "You are looking for the price of a single {thing}, in the better deal."}
          - {rung: 2, text: "The deals are different sizes, so their totals cannot be compared. A unit rate can."}
          - {rung: 3, text: "If {few} cost ${few * (each + extra)}, what does one cost? And in the other deal?"}
          - {rung: 4, text: "For each deal, divide the price by how many you get. The smaller result is the better deal."}
          - {rung: 5, text: "Here is another one: 2 for $18, or 7 for $49. One costs $9 in the first and $7 in the second, so the answer is $7."}
          - {rung: 6, text: "${few * (each + extra)} ÷ {few} = ___, and ${many * each} ÷ {many} = ___. Which is smaller?"}
          - {rung: 7, text: "${few * (each + extra)} ÷ {few} = ${each + extra}, and ${many * each} ÷ {many} = ${each}. The better deal is ${each} each."}
        variants:
          - setting: fairground
            prompt: >-
              At the fair, {few} rides cost ${few * (each + extra)}, and {many} rides cost
              ${many * each}. What does one ride cost in the better deal?
            numbers: {each: [2.5, 3.2], extra: [0.5]}
            words: {thing: ride}
          - setting: postcards
            prompt: >-
              One shop sells {many} postcards for ${many * each}. Another sells {few} for
              ${few * (each + extra)}. What does one postcard cost in the better deal?
            numbers: {each: [0.6, 0.75], extra: [0.15]}
            words: {thing: postcard}

      - title: A group discount
        expects: unaided
        goals: [percent]
        setting: aquarium
        prompt: >-
          Aquarium tickets for all three of you come to ${total}. Groups get {cut}% off. What do you
          pay?
        numbers: {total: [60, 48, 36, 72], cut: [25, 10, 20, 15]}
        answer: {type: number, value: total - total * cut / 100, unit: $}
        wrong_answers:
          - value: total * cut / 100
            mistake: gave the discount, not the price
            feedback: That is how much you save. What is left to pay?
          - value: total - cut
            mistake: took the percentage as dollars
            feedback: "{cut}% off is not the same as ${cut} off."
        hints:
          - {rung: 1, text: "You are looking for the price after the discount."}
          - {rung: 2, text: "A percentage is a rate out of 100. It takes a share of the price, not a fixed amount."}
          - {rung: 3, text: "What is 1% of ${total}? How could that give you {cut}%?"}
          - {rung: 4, text: "Divide the price by 100 and multiply by the percentage to find the saving. Then take the saving away."}
          - {rung: 5, text: "Here is another one: 5% off $200. 200 ÷ 100 × 5 = $10 saved, and $200 − $10 = $190."}
          - {rung: 6, text: "{total} ÷ 100 × {cut} = ___ saved. Then ${total} − ___ = ___."}
          - {rung: 7, text: "{total} ÷ 100 × {cut} = ${total * cut / 100} saved, and ${total} − ${total * cut / 100} = ${total - total * cut / 100}."}
        variants:
          - setting: bike hire
            prompt: Hiring the bikes costs ${total}. Booking ahead takes {cut}% off. What do you pay?
            numbers: {total: [44, 32, 56]}
          - setting: souvenir shop
            prompt: A hoodie costs ${total}, and today it is {cut}% off. What does it cost today?
            numbers: {total: [28, 64, 52]}

  - title: Make your case
    introduction: Now plan a real day out, with real prices, and persuade your family or class.
    materials:
      - title: Building your pitch
        text: |-
          1. Say where you are going, and who is coming.
          2. Find the distance and a likely speed. Work out the journey time.
          3. List the costs of travel, food and things to do. Remember the way home!
          4. For one cost, find two options and compare them with a rate.
          5. Add everything up, and say how much is left for surprises.

          Timetables, menus and shop shelves are good places to find real prices. You do not need to book or buy anything.
    steps:
      - title: Your pitch
        role: product
        goals: [justify]
        prompt: >-
          Choose a place you would like to go, with $100 to spend. Write your plan: how you get
          there, how long it takes and what each part costs. Use a rate to show that one of your
          choices is the better deal.
        hints:
          - {rung: 1, text: "List the journey, the food and one thing to do, each with its cost."}
          - {rung: 2, text: "A rate says “so much for each”: for each kilometre, each person or each hour."}
        rubric:
          - title: A budget that adds up
            goal: justify
            meets: I give a cost for each part, and a correct total of $100 or less.
            nearly: A cost is missing, or there is a slip in my total.
            not_yet: I have no total yet, or my plan costs more than $100.
          - title: The journey time
            goal: speed
            meets: I use a distance and a speed to work out how long the journey takes, with units.
            nearly: I give a sensible time, but my working is missing or has a slip.
            not_yet: I have not said how long the journey takes yet.
          - title: The better deal
            goal: unit-price
            meets: I work out the same rate for two options, such as the cost for each person, and compare them.
            nearly: I work out a rate for only one option, or there is a slip in one.
            not_yet: I compare only totals, or have not compared two options yet.
          - title: Making my case
            goal: justify
            meets: I say what my rates mean, and why they make my choice a good one.
            nearly: I give a reason, but do not link it to my rates.
            not_yet: I have not given a reason for my choice yet.
