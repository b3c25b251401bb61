# Model-written. No teacher has reviewed these exercises yet.

- id: asking-wie
  kind: gap
  level: A1
  nl:
    exercise: '[Wie ~Waar ~Wanneer ~Hoeveel] is die man? Dat is mijn broer.'
    explanation: Met wie vraag je naar een persoon.

- id: asking-waar
  kind: gap
  level: A1
  nl:
    exercise: '[Waar ~Wie ~Wat ~Wanneer] woon je? In Almere.'
    explanation: Met waar vraag je naar een plaats.

- id: asking-wat
  kind: gap
  level: A1
  nl:
    exercise: '[Wat ~Wie ~Waar ~Wanneer] wil je drinken? Thee, graag.'
    explanation: Met wat vraag je naar een ding.

- id: asking-wanneer
  kind: gap
  level: A1
  nl:
    exercise: '[Wanneer ~Waar ~Wie ~Hoeveel] ben je jarig? Op 3 juni.'
    explanation: Met wanneer vraag je naar een dag of een tijd.

- id: asking-hoe-heet
  kind: gap
  level: A1
  nl:
    exercise: '[Hoe ~Wie ~Waar ~Welke] heet deze straat? De Molenstraat.'
    explanation: 'Naar een naam vraag je met hoe: hoe heet je?'

- id: asking-hoeveel
  kind: gap
  level: A1
  nl:
    exercise: '[Hoeveel ~Hoe ~Wie ~Waar] kinderen heb je? Twee.'
    explanation: Met hoeveel vraag je naar een aantal.

- id: asking-waarom
  kind: gap
  level: A1
  nl:
    exercise: '[Waarom / Hoezo ~Waar ~Wanneer ~Wie] ben je te laat? Omdat de bus niet kwam.'
    explanation: Met waarom vraag je naar een reden.

- id: asking-hoe-laat
  kind: gap
  level: A1
  nl:
    exercise: Hoe [laat ~lang ~veel ~oud] is het? Half vier.
    explanation: Met hoe laat vraag je naar de tijd op de klok.

- id: asking-hoe-oud
  kind: gap
  level: A1
  nl:
    exercise: Hoe [oud ~laat ~veel ~ver] is je dochter? Zeven jaar.
    explanation: Met hoe oud vraag je naar de leeftijd.

- id: asking-vandaan
  kind: gap
  level: A1
  nl:
    exercise: Waar kom je [vandaan ~naartoe ~heen]? Uit Turkije.
    explanation: Met waar … vandaan vraag je uit welk land of welke plaats iemand komt.

- id: asking-naartoe
  kind: gap
  level: A1
  nl:
    exercise: Waar ga je [naartoe / heen ~vandaan ~uit]? Naar het station.
    explanation: Met waar … naartoe vraag je waar iemand heen gaat.

- id: asking-welk-welke
  kind: gap
  level: A2
  nl:
    exercise: Welk of welke? [Welke ~Welk] bus gaat naar het centrum, en van [welk ~welke] perron vertrekt de trein?
    explanation: Bij een de-woord hoort welke, en bij een het-woord hoort welk.

- id: asking-hoe-lang
  kind: gap
  level: A2
  nl:
    exercise: Hoe [lang ~laat ~vaak ~oud] duurt de les? Twee uur.
    explanation: Met hoe lang vraag je hoeveel tijd iets kost.

- id: asking-hoe-vaak
  kind: gap
  level: A2
  nl:
    exercise: Hoe [vaak / dikwijls / regelmatig / frequent ~laat ~lang ~ver] sport je? Twee keer per week.
    explanation: Met hoe vaak vraag je hoeveel keer.

- id: asking-van-wie
  kind: gap
  level: A2
  nl:
    exercise: Van [wie ~wat ~waar ~hoe] is deze tas? Van mijn moeder.
    explanation: Met van wie vraag je naar de eigenaar.

- id: asking-of
  kind: gap
  level: A2
  nl:
    exercise: Weet u [of ~als ~wat ~dan] de winkel open is? Ja, hij is open.
    explanation: Een vraag met ja of nee krijgt na weet u het woord of.

- id: asking-waar-woon
  kind: order
  level: A1
  nl:
    exercise: Waar | woon | jij?
    explanation: Na het vraagwoord komt het werkwoord.

- id: asking-wat-kost
  kind: order
  level: A1
  nl:
    exercise: Hoeveel | kost | deze | jas?
    explanation: Na het vraagwoord komt het werkwoord.

- id: asking-hoe-laat-begint
  kind: order
  level: A1
  nl:
    exercise: Hoe | laat | begint | de les?
    explanation: Hoe laat blijft bij elkaar, en dan komt het werkwoord.

- id: asking-heb-je-pen
  kind: order
  level: A1
  nl:
    text: Maak een vraag.
    exercise: Heb | jij | een | pen?
    explanation: Een vraag met ja of nee begint met het werkwoord.

- id: asking-mag-ik
  kind: order
  level: A1
  nl:
    text: Maak een vraag.
    exercise: Mag | ik | iets | vragen?
    explanation: Het eerste werkwoord staat vooraan, en het tweede aan het einde.

- id: asking-kunt-u
  kind: order
  level: A2
  nl:
    text: Maak een vraag.
    exercise: Kunt | u | dat | nog een keer | zeggen?
    explanation: Kunt u … is een beleefde vraag; het tweede werkwoord staat aan het einde.

- id: asking-wat-gedaan
  kind: order
  level: A2
  nl:
    text: Maak een vraag. Begin met het vraagwoord.
    exercise: |-
      Wat | heb | je | gisteren | gedaan?
      Wat heb je gedaan gisteren?
    explanation: Na het vraagwoord komt heb, en gedaan staat aan het einde.

- id: asking-weet-u-waar
  kind: order
  level: A2
  nl:
    text: Maak een vraag.
    exercise: Weet u | waar | het station | is?
    explanation: Na weet u waar gaat het werkwoord is naar het einde.

- id: asking-vraagwoorden
  kind: match
  level: A1
  nl:
    text: Welk antwoord past bij het vraagwoord?
    exercise: |-
      Wie? = mijn buurman
      Waar? = in de keuken
      Wanneer? = morgen
      Hoeveel? = drie
      = omdat ik moe ben
    explanation: Wie vraagt naar een persoon, waar naar een plaats, wanneer naar een tijd.

- id: asking-kennismaken
  kind: match
  level: A1
  nl:
    text: Welk antwoord past bij de vraag?
    exercise: |-
      Hoe gaat het? = Goed, dank je.
      Waar woon je? = In Tilburg.
      Hoe oud ben je? = Dertig.
      Wat is je beroep? = Ik ben kok.
      = Met de bus.
    explanation: Het vraagwoord zegt welk soort antwoord past.

- id: asking-hoe
  kind: match
  level: A2
  nl:
    text: Welk antwoord past bij de vraag?
    exercise: |-
      Hoe laat? = om half twee
      Hoe vaak? = twee keer per dag
      Hoe ver? = vijf kilometer
      Hoe duur? = tien euro
      = drie kilo
    explanation: Het woord na hoe zegt wat je wilt weten.

- id: asking-ja-nee
  kind: sort
  level: A1
  nl:
    text: Kun je antwoorden met ja of nee?
    exercise: |-
      ja of nee: Werk je?, Is het koud?, Heb je tijd?
      een ander antwoord: Waar werk je?, Wie is dat?, Wat eet je?
    explanation: Een vraag met ja of nee begint met het werkwoord.

- id: asking-u-of-je
  kind: sort
  level: A2
  nl:
    text: Zeg je dit tegen een vriend, of beleefd tegen iemand die je niet kent?
    exercise: |-
      tegen een vriend: Hoe heet jij?, Wil je koffie?, Is dit jouw tas?
      beleefd: Hoe heet u?, Wilt u koffie?, Is dit uw tas?
    explanation: U en uw zijn beleefd; je, jij en jouw zeg je tegen een bekende.

- id: asking-goede-vragen
  kind: several
  level: A1
  nl:
    text: Welke vragen zijn goed?
    exercise: |-
      *Waar werk je?
      *Werk je morgen?
      Waar je werkt?
      Werkt je morgen?
    explanation: In een vraag staat je achter het werkwoord, en dan valt de -t weg.
