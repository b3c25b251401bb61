# Model-written. No teacher or native speaker has reviewed these words.

kleur:
  article: de
  plural: kleuren
  forms: kleurtje
  level: A1
  nl: Rood, geel en blauw zijn er voorbeelden van.
  example: Welke kleur heeft jouw fiets?
  picture: own/colour-wheel
  like: rood, blauw, geel, groen, oranje, paars, roze, bruin, zwart, wit, grijs, cirkel, regenboog
  en: colour
  ar: لون
  tr: renk
  uk: колір
  fa: رنگ
  ti: ሕብሪ

rood:
  class: adjective
  forms: rode
  level: A1
  nl: De kleur van bloed en van een tomaat.
  example: Het stoplicht staat op rood.
  picture: own/colour-red
  like: kleur
  en: red
  ar: أحمر
  tr: kırmızı
  uk: червоний
  fa: سرخ، قرمز
  ti: ቀይሕ

blauw:
  class: adjective
  forms: blauwe
  level: A1
  nl: De kleur van de lucht als er geen wolken zijn.
  example: Mijn nieuwe jas is blauw.
  picture: own/colour-blue
  like: kleur
  en: blue
  ar: أزرق
  tr: mavi
  uk: синій, блакитний
  fa: آبی
  ti: ሰማያዊ

geel:
  class: adjective
  forms: gele
  level: A1
  nl: De kleur van een banaan en van een citroen.
  example: Veel treinen zijn geel met blauw.
  picture: own/colour-yellow
  like: kleur, licht
  en: yellow
  ar: أصفر
  tr: sarı
  uk: жовтий
  fa: زرد
  ti: ብጫ

groen:
  class: adjective
  forms: groene
  level: A1
  nl: De kleur van gras.
  example: Bij groen mag je oversteken.
  picture: own/colour-green
  like: kleur
  en: green
  ar: أخضر
  tr: yeşil
  uk: зелений
  fa: سبز
  ti: ቀጠልያ

oranje:
  class: adjective
  level: A1
  nl: De kleur van een wortel en van een sinaasappel.
  example: Op Koningsdag draag ik een oranje trui.
  picture: own/colour-orange
  like: kleur, sinaasappel
  en: orange (colour)
  ar: برتقالي
  tr: turuncu
  uk: помаранчевий
  fa: نارنجی
  ti: ኣራንሺ ሕብሪ

paars:
  class: adjective
  forms: paarse
  level: A1
  nl: "De kleur van een aubergine: rood en blauw door elkaar."
  example: Deze tulpen zijn paars.
  picture: own/colour-purple
  like: kleur, donker
  en: purple
  ar: بنفسجي
  tr: mor
  uk: фіолетовий
  fa: بنفش
  ti: ሊላ

roze:
  class: adjective
  level: A1
  nl: De kleur die je krijgt van rood met wit.
  example: In de lente zijn de bomen hier roze.
  picture: own/colour-pink
  like: kleur, licht, paars
  en: pink
  ar: زهري، وردي
  tr: pembe
  uk: рожевий
  fa: صورتی، گلابی
  ti: ሮዛ

bruin:
  class: adjective
  forms: bruine
  level: A1
  nl: De kleur van chocola en van hout.
  example: Mijn schoenen zijn bruin.
  picture: own/colour-brown
  like: kleur, donker
  en: brown
  ar: بنّي
  tr: kahverengi
  uk: коричневий
  fa: قهوه‌ای، نصواری
  ti: ቡናዊ

zwart:
  class: adjective
  forms: zwarte
  level: A1
  nl: De donkerste kleur die er is.
  example: Mijn fiets is zwart.
  picture: own/colour-black
  like: kleur, donker
  en: black
  ar: أسود
  tr: siyah
  uk: чорний
  fa: سیاه
  ti: ጸሊም

wit:
  class: adjective
  forms: witte
  level: A1
  nl: De kleur van sneeuw en van melk.
  example: We verven de muur wit.
  picture: own/colour-white
  like: kleur, licht, cirkel
  en: white
  ar: أبيض
  tr: beyaz
  uk: білий
  fa: سفید
  ti: ጻዕዳ

grijs:
  class: adjective
  forms: grijze
  level: A1
  nl: De kleur tussen zwart en wit.
  example: De lucht is vandaag grijs.
  picture: own/colour-grey
  like: kleur, donker
  en: grey
  ar: رمادي
  tr: gri
  uk: сірий
  fa: خاکستری
  ti: ሓሙኽሽታይ

donker:
  class: adjective
  forms: donkere, donkerder, donkerst
  level: A1
  nl: "Met weinig licht, zoals in de nacht. Of: een kleur die dicht bij zwart ligt."
  example: In de winter is het vroeg donker.
  like: zwart, nacht, licht, kleur
  en: dark
  ar: مظلم، غامق
  tr: karanlık, koyu
  uk: темний
  fa: تاریک، تیره
  ti: ጸልማት, ጸልም ዝበለ

licht (kleur):
  class: adjective
  forms: lichte, lichter, lichtst
  cues: kleur, kleuren, donker, blauw, groen, grijs, verf, verven, muur, haar
  level: A1
  nl: Niet donker. Een kleur die dicht bij wit ligt.
  example: Ik wil een lichte kleur op de muur.
  like: wit, donker, kleur
  en: light (in colour)
  ar: فاتح
  tr: açık (renk)
  uk: світлий
  fa: روشن
  ti: ብሩህ

licht (lamp):
  article: het
  plural: lichten
  forms: lichtje, lichtjes
  cues: lamp, aandoen, uitdoen, aan, uit, brandt, zon, fiets, knop, schijnt
  level: A1
  nl: Het komt van de zon of van een lamp. Daardoor kun je zien.
  example: Wil je het licht aandoen?
  like: lamp, zon, zaklamp, stoplicht, kleur
  en: light
  ar: ضوء
  tr: ışık
  uk: світло
  fa: نور، چراغ
  ti: ብርሃን, መብራህቲ

cirkel:
  article: de
  plural: cirkels
  level: A2
  nl: Een ronde vorm zonder hoeken.
  example: Zet een cirkel om het goede antwoord.
  picture: own/shape-circle
  like: ring, nul, blauw, lijn
  en: circle
  ar: دائرة
  tr: daire, çember
  uk: коло
  fa: دایره
  ti: ክቢ, ዓንኬል

vierkant:
  article: het
  plural: vierkanten
  forms: vierkante, vierkantje
  level: A2
  nl: Een vorm met vier rechte hoeken. Alle zijden zijn even lang.
  example: Teken een vierkant op het papier.
  picture: own/shape-square
  like: blauw, lijn, wit
  en: square
  ar: مربّع
  tr: kare
  uk: квадрат
  fa: مربع
  ti: ትርብዒት

driehoek:
  article: de
  plural: driehoeken
  level: A2
  nl: Een vorm met drie punten en drie zijden.
  example: Dit verkeersbord is een driehoek.
  picture: own/shape-triangle
  like: blauw, lijn, hoek, wit
  en: triangle
  ar: مثلّث
  tr: üçgen
  uk: трикутник
  fa: مثلث
  ti: ስሉስ ኩርናዕ

lijn:
  article: de
  plural: lijnen
  forms: lijntje
  level: A2
  nl: Een lange, dunne streep.
  example: Schrijf uw naam op de lijn.
  picture: own/shape-line
  like: blauw, min
  en: line
  ar: خط
  tr: çizgi
  uk: лінія
  fa: خط
  ti: መስመር

pijl:
  article: de
  plural: pijlen
  forms: pijltje
  level: A2
  nl: Een streep met een punt die de richting wijst.
  example: Volg de pijl naar de uitgang.
  picture: own/shape-arrow
  like: blauw, lijn, rechts, rechtdoor, naar, boven
  en: arrow
  ar: سهم
  tr: ok
  uk: стрілка
  fa: پیکان، علامت تیر
  ti: ምልክት ፍላጻ

kruis:
  article: het
  plural: kruisen
  forms: kruisje, kruisjes, kruizen
  level: A2
  nl: Twee strepen die in het midden door elkaar gaan.
  example: Zet een kruis in het goede vakje.
  picture: own/shape-cross
  like: blauw, lijn, plus, fout, nee, keer
  en: cross
  ar: علامة ×، صليب
  tr: çarpı işareti, haç
  uk: хрестик, хрест
  fa: علامت ضرب، صلیب
  ti: ምልክት መስቀል

teken:
  article: het
  plural: tekens
  cues: dit, symbool, rouw, betekent, letter, geven
  level: A2
  nl: Een vorm of een beweging die iets wil zeggen.
  example: Wat betekent dit teken?
  like: symbool, letter, pijl, kruis
  en: sign, mark
  ar: علامة
  tr: işaret
  uk: знак
  fa: نشانه, علامت
  ti: ምልክት
