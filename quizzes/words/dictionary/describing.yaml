# Model-written. No teacher or native speaker has reviewed these words.

groot:
  class: adjective
  forms: grote, groter, grotere, grootst, grootste
  level: A1
  nl: Het neemt veel ruimte in. Niet klein.
  example: Deze jas is te groot voor mij.
  picture: own/size-big
  like: dik, breed, hoog, lang, zwaar, cirkel, bal, blauw
  en: big
  ar: كبير
  tr: büyük
  uk: великий
  fa: بزرگ، کلان
  ti: ዓቢ

klein:
  class: adjective
  forms: kleine, kleiner, kleinere, kleinst, kleinste
  level: A1
  nl: Het neemt weinig ruimte in. Niet groot.
  example: Onze keuken is klein.
  picture: own/size-small
  like: kort, laag, dun, smal, licht, weinig, cirkel, bal, blauw
  en: small
  ar: صغير
  tr: küçük
  uk: малий
  fa: کوچک
  ti: ንእሽቶ

lang:
  class: adjective
  forms: lange, langer, langere, langst, langste
  level: A1
  nl: Het is ver van het begin tot het einde. Niet kort.
  example: De rij bij de kassa is lang.
  picture: own/length-long
  like: groot, hoog, breed, potlood, dun, smal
  en: long, tall
  ar: طويل
  tr: uzun
  uk: довгий
  fa: دراز
  ti: ነዊሕ

kort:
  class: adjective
  forms: korte, korter, kortere, kortst, kortste
  level: A1
  nl: Het einde is dicht bij het begin. Niet lang.
  example: Deze broek is te kort.
  picture: own/length-short
  like: klein, laag, potlood
  en: short
  ar: قصير
  tr: kısa
  uk: короткий
  fa: کوتاه
  ti: ሓጺር

hoog:
  class: adjective
  forms: hoge, hoger, hogere, hoogst, hoogste
  level: A1
  nl: Het komt ver boven de grond. Niet laag.
  example: Die flat is heel hoog.
  picture: own/height-high
  like: groot, lang, boven, flat, toren, gebouw
  en: high
  ar: عالٍ
  tr: yüksek
  uk: високий
  fa: بلند
  ti: በሪኽ

laag:
  class: adjective
  forms: lage, lager, lagere, laagst, laagste
  level: A1
  nl: Dicht bij de grond. Niet hoog.
  example: Deze stoel is te laag voor de tafel.
  picture: own/height-low
  like: klein, kort, beneden, huis, flat, gebouw
  en: low
  ar: منخفض
  tr: alçak
  uk: низький
  fa: پایین، کم‌ارتفاع
  ti: ትሑት

dik:
  class: adjective
  forms: dikke, dikker, dikkere, dikst, dikste
  level: A1
  nl: Zo is een boek met heel veel bladzijden. Niet dun.
  example: In de winter draag ik een dikke trui.
  picture: own/book-thick
  like: groot, breed, zwaar, hoog, boek, woordenboek, veel
  en: thick, fat
  ar: سميك، سمين
  tr: kalın, şişman
  uk: товстий
  fa: ضخیم، چاق
  ti: ረጒድ

dun:
  class: adjective
  forms: dunne, dunner, dunnere, dunst, dunste
  level: A1
  nl: Zo is een blad papier. Niet dik.
  example: Het ijs is nog te dun om te schaatsen.
  picture: own/book-thin
  like: klein, smal, licht, laag, kort, boek, schrift, weinig
  en: thin
  ar: رقيق، نحيف
  tr: ince
  uk: тонкий
  fa: نازک، لاغر
  ti: ቀጢን

breed:
  class: adjective
  forms: brede, breder, bredere, breedst, breedste
  level: A2
  nl: Met veel ruimte van links naar rechts. Niet smal.
  example: De rivier is hier heel breed.
  like: groot, dik, weg, straat, snelweg
  en: wide
  ar: عريض
  tr: geniş
  uk: широкий
  fa: پهن، عریض
  ti: ሰፊሕ

smal:
  class: adjective
  forms: smalle, smaller, smallere, smalst, smalste
  level: A2
  nl: Met weinig ruimte van links naar rechts. Niet breed.
  example: De trap is te smal voor de kast.
  like: klein, dun, weg, straat, fietspad, stoep
  en: narrow
  ar: ضيّق
  tr: dar
  uk: вузький
  fa: باریک، تنگ
  ti: ጸቢብ

zwaar:
  class: adjective
  forms: zware, zwaarder, zwaardere, zwaarst, zwaarste
  level: A1
  nl: Het weegt veel.
  example: Mijn koffer is erg zwaar.
  picture: own/weight-heavy
  like: groot, laag, hard, wegen, kilo, weegschaal, moeilijk
  en: heavy
  ar: ثقيل
  tr: ağır
  uk: важкий
  fa: سنگین
  ti: ከቢድ

licht (gewicht):
  class: adjective
  forms: lichte, lichter, lichtere, lichtst, lichtste
  cues: zwaar, tillen, dragen, weegt, wegen, kilo, gewicht, tas, koffer
  level: A1
  nl: Het weegt weinig.
  example: Deze tas is licht, ik kan hem makkelijk dragen.
  picture: own/weight-light
  like: klein, hoog, zacht, dun, veer, wegen, weegschaal
  en: light (in weight)
  ar: خفيف
  tr: hafif
  uk: легкий
  fa: سبک
  ti: ፈኲስ

vol:
  class: adjective
  forms: volle, voller, volst
  level: A1
  nl: Er kan niets meer bij.
  example: De vuilniszak is vol.
  picture: own/glass-full
  like: glas, sap, bier, veel, druk, bezet, drinken, zwaar
  en: full
  ar: ممتلئ
  tr: dolu
  uk: повний
  fa: پر
  ti: ምሉእ

leeg:
  class: adjective
  forms: lege, leegst
  level: A1
  nl: Er zit niets in.
  example: De fles is leeg.
  picture: own/glass-empty
  like: glas, niets, vrij, licht
  en: empty
  ar: فارغ
  tr: boş
  uk: порожній
  fa: خالی
  ti: ጥርሑ, ባዶ

nieuw:
  class: adjective
  forms: nieuwe, nieuwer, nieuwere, nieuwst, nieuwste
  level: A1
  nl: Pas gemaakt of pas gekocht. Niet oud.
  example: Mijn fiets is nieuw.
  like: vers, jong
  en: new
  ar: جديد
  tr: yeni
  uk: новий
  fa: نو، جدید
  ti: ሓድሽ

mooi:
  class: adjective
  forms: mooie, mooier, mooiere, mooist, mooiste
  level: A1
  nl: Fijn om naar te kijken of te luisteren.
  example: Wat is jullie tuin mooi!
  like: leuk, goed
  en: beautiful
  ar: جميل
  tr: güzel
  uk: гарний
  fa: زیبا
  ti: ምልኩዕ, ጽቡቕ

lelijk:
  class: adjective
  forms: lelijke, lelijker, lelijkst
  level: A1
  nl: Niet fijn om naar te kijken. Niet mooi.
  example: Ik vind dat gebouw lelijk.
  like: slecht
  en: ugly
  ar: قبيح
  tr: çirkin
  uk: негарний, потворний
  fa: زشت
  ti: ግናይ

goed:
  class: adjective
  forms: goede, goeie, best, beste
  level: A1
  nl: Zoals het moet zijn, zonder fouten.
  example: Je spreekt al goed Nederlands.
  picture: fluent/thumbs-up
  like: leuk, mooi, klaar, zeker, ja, duim, hand, succes, beter, tevreden, lekker, duidelijk
  en: good
  ar: جيد
  tr: iyi
  uk: добрий
  fa: خوب
  ti: ጽቡቕ

slecht:
  class: adjective
  forms: slechte, slechter, slechtere, slechtst, slechtste
  level: A1
  nl: Niet goed.
  example: Roken is slecht voor je longen.
  picture: fluent/thumbs-down
  like: lelijk, saai, fout, nee, duim, hand, beneden, laag, jammer
  en: bad
  ar: سيئ
  tr: kötü
  uk: поганий
  fa: بد
  ti: ሕማቕ

leuk:
  class: adjective
  forms: leuke, leuker, leukere, leukst, leukste
  level: A1
  nl: Je hebt er plezier in en je wordt er blij van.
  example: Ik vind mijn werk leuk.
  like: goed, mooi, grappig, gezellig, aardig
  en: nice, fun
  ar: ممتع، لطيف
  tr: hoş, eğlenceli
  uk: приємний, цікавий
  fa: جالب، خوشایند
  ti: ደስ ዘብል

saai:
  class: adjective
  forms: saaie, saaier, saaist
  level: A2
  nl: "Niet interessant: je verveelt je."
  example: De film was lang en saai.
  en: boring
  ar: مملّ
  tr: sıkıcı
  uk: нудний
  fa: خسته‌کننده
  ti: ኣሰልቻዊ

snel:
  class: adjective
  forms: snelle, sneller, snellere, snelst, snelste
  level: A1
  nl: In weinig tijd. Niet langzaam.
  example: Met de trein ben je er snel.
  picture: own/speed-fast
  like: hard, groot, rennen, springen, konijn, dier, meteen
  en: fast
  ar: سريع
  tr: hızlı
  uk: швидкий
  fa: سریع، تیز
  ti: ቅልጡፍ

langzaam:
  class: adjective
  forms: langzame, langzamer, langzaamst
  level: A1
  nl: Het gaat niet snel en kost veel tijd.
  example: Wilt u langzaam praten, alstublieft?
  picture: own/speed-slow
  like: slak, klein, rustig, dier
  en: slow
  ar: بطيء
  tr: yavaş
  uk: повільний
  fa: آهسته
  ti: ዝሑል, ቀስ ዝበለ

hard:
  class: adjective
  forms: harde, harder, hardere, hardst, hardste
  cues: brood, steen, bed, matras, stoel, grond, voelt, ei
  level: A1
  nl: Zo voelt steen of ijzer. Niet zacht.
  example: Het oude brood is hard.
  like: sterk
  en: hard
  ar: صلب، قاسٍ
  tr: sert
  uk: твердий
  fa: سخت
  ti: ተሪር

hard (geluid):
  class: adjective
  forms: harde, harder, hardere, hardst, hardste
  cues: muziek, geluid, radio, televisie, praten, roepen, stem, lawaai
  level: A1
  nl: Met veel geluid.
  example: De muziek van de buren staat te hard.
  like: lawaai, muziek, horen, luisteren, radio, druk, overlast
  en: loud
  ar: عالي الصوت
  tr: yüksek sesli
  uk: гучний
  fa: با صدای بلند
  ti: ዓው ዝበለ

zacht:
  class: adjective
  forms: zachte, zachter, zachtere, zachtst, zachtste
  cues: kussen, wol, grond, bed, huid, lekker
  level: A2
  nl: Zo voelt een kussen of wol. Niet hard.
  example: Deze deken is lekker zacht.
  like: stil
  en: soft
  ar: ناعم، طري
  tr: yumuşak
  uk: м'який
  fa: نرم
  ti: ልስሉስ

sterk:
  class: adjective
  forms: sterke, sterker, sterkere, sterkst, sterkste
  level: A2
  nl: Met veel kracht.
  example: Voor dit werk moet je sterk zijn.
  picture: fluent/flexed-biceps
  like: arm, hard, gezond, sporten, dik, groot, zwaar
  en: strong
  ar: قوي
  tr: güçlü
  uk: сильний
  fa: قوی
  ti: ሓያል

stil:
  class: adjective
  forms: stille, stiller, stilst
  level: A1
  nl: Zonder geluid.
  example: In de bibliotheek is het stil.
  picture: fluent/shushing-face
  like: rustig, zacht, vinger
  en: quiet, silent
  ar: هادئ، صامت
  tr: sessiz
  uk: тихий
  fa: ساکت، خاموش
  ti: ጸጥ ዝበለ

druk:
  class: adjective
  forms: drukke, drukker, drukst, drukste
  level: A1
  nl: Met veel mensen, veel verkeer of veel werk.
  example: Op zaterdag is het druk in de stad.
  like: vol, bezet
  en: busy, crowded
  ar: مزدحم، مشغول
  tr: kalabalık, yoğun
  uk: людний, завантажений
  fa: شلوغ، مصروف
  ti: ጽዑቕ

vrij:
  class: adjective
  forms: vrije, vrijer
  level: A1
  nl: Je hoeft niet te werken, of een plaats is nog van niemand.
  example: Op woensdag ben ik vrij.
  like: leeg, verlof, vrijheid, vakantie
  en: free, off work
  ar: متفرّغ، شاغر
  tr: serbest, müsait
  uk: вільний
  fa: آزاد
  ti: ናጻ

bezet:
  class: adjective
  forms: bezette
  level: A2
  nl: Iemand anders gebruikt deze plaats al.
  example: Sorry, deze stoel is bezet.
  like: vol, druk
  en: occupied, taken
  ar: محجوز، مشغول
  tr: meşgul, tutulmuş
  uk: зайнятий
  fa: اشغال‌شده
  ti: ዝተታሕዘ

klaar:
  class: adjective
  level: A1
  nl: "Het is af: je hoeft er niets meer aan te doen."
  example: Het eten is klaar.
  en: ready, finished
  ar: جاهز
  tr: hazır, bitmiş
  uk: готовий
  fa: آماده
  ti: ድሉው, ዝተወድአ

wakker:
  class: adjective
  forms: wakkere
  level: A1
  nl: Je slaapt niet.
  example: De baby is al wakker.
  like: opstaan
  en: awake
  ar: مستيقظ
  tr: uyanık
  uk: який не спить
  fa: بیدار
  ti: ዝተበራበረ, ንቑሕ

belangrijk:
  class: adjective
  forms: belangrijke, belangrijker, belangrijkst, belangrijkste
  level: A1
  nl: Het heeft veel waarde of grote gevolgen. Je mag het niet vergeten.
  example: Deze brief is belangrijk, dus bewaar hem goed.
  like: bijzonder
  en: important
  ar: مهم
  tr: önemli
  uk: важливий
  fa: مهم
  ti: ኣገዳሲ

duidelijk:
  class: adjective
  forms: duidelijke, duidelijker, duidelijkst
  level: A2
  nl: Goed te begrijpen, te zien of te horen.
  example: De uitleg van de docent is duidelijk.
  like: makkelijk
  en: clear
  ar: واضح
  tr: açık, anlaşılır
  uk: зрозумілий
  fa: واضح
  ti: ንጹር

normaal:
  class: adjective
  forms: normale
  level: A2
  nl: Zoals het meestal is. Niet vreemd.
  example: Uw bloeddruk is normaal.
  like: gewoon, meestal, goed
  en: normal
  ar: عادي، طبيعي
  tr: normal
  uk: нормальний
  fa: عادی
  ti: ንቡር

anders:
  class: adjective
  cues: dan, heel, iets, heet, hetzelfde, vroeger
  level: A1
  nl: Niet hetzelfde.
  example: Het weer is hier anders dan in mijn land.
  like: ander, nieuw
  en: different
  ar: مختلف
  tr: farklı
  uk: інакший, інакше
  fa: متفاوت
  ti: ዝተፈልየ

hetzelfde:
  class: small
  forms: dezelfde, zelfde
  level: A2
  nl: Zonder verschil. Niet anders.
  example: Mijn collega en ik doen hetzelfde werk.
  like: gelijk, normaal
  en: the same
  ar: الشيء نفسه
  tr: aynı
  uk: той самий, однаковий
  fa: همان، یکسان
  ti: ሓደ ዓይነት

zeker:
  class: adjective
  forms: zekere
  level: A2
  nl: Zonder twijfel.
  example: Weet je zeker dat de winkel open is?
  like: natuurlijk, duidelijk
  en: sure, certain
  ar: متأكد، أكيد
  tr: emin, kesin
  uk: упевнений, напевно
  fa: مطمئن
  ti: ርግጸኛ

mogelijk:
  class: adjective
  forms: mogelijke
  level: A2
  nl: Het kan.
  example: Is het mogelijk om later te komen?
  like: kunnen, misschien
  en: possible
  ar: ممكن
  tr: mümkün
  uk: можливий
  fa: ممکن
  ti: ዝከኣል

voorzichtig:
  class: adjective
  forms: voorzichtige, voorzichtiger
  level: A2
  nl: Je let goed op, zodat er niets misgaat of kapotgaat.
  example: Wees voorzichtig, de thee is heet.
  like: oppassen, langzaam, stil
  en: careful
  ar: حذِر
  tr: dikkatli
  uk: обережний
  fa: محتاط
  ti: ጥንቁቕ

beroemd:
  class: adjective
  forms: beroemde, wereldberoemd, wereldberoemde, beroemdste
  level: A2
  nl: Heel veel mensen kennen het.
  example: Dit schilderij is heel beroemd.
  like: bijzonder
  en: famous
  ar: مشهور
  tr: ünlü
  uk: відомий
  fa: مشهور
  ti: ፍሉጥ

bijzonder:
  class: adjective
  forms: bijzondere
  level: A2
  nl: Anders dan gewoon.
  example: Vandaag is een bijzondere dag.
  like: anders, mooi
  en: special
  ar: مميّز
  tr: özel
  uk: особливий
  fa: خاص
  ti: ፍሉይ

recht (lijn):
  class: adjective
  forms: rechte
  cues: lijn, weg, scheef, krom, bocht, hangt, zitten, rug, liniaal
  level: A2
  nl: Zonder bocht, en niet scheef.
  example: Het schilderij hangt niet recht.
  like: rechtdoor
  en: straight
  ar: مستقيم
  tr: düz
  uk: прямий
  fa: راست، مستقیم
  ti: ቅኑዕ

fout (niet goed):
  class: adjective
  forms: foute
  cues: vind, besluit, antwoord, goed, gaat, ging
  level: A1
  nl: Niet goed. Het klopt niet.
  example: Dit antwoord is fout.
  like: slecht
  en: wrong
  ar: خاطئ
  tr: yanlış
  uk: неправильний
  fa: غلط, نادرست
  ti: ግጉይ

zacht (geluid):
  class: adjective
  forms: zachte, zachter
  cues: muziek, geluid, praten, praat, stem, radio, televisie
  level: A2
  nl: Met weinig geluid.
  example: Kan de muziek wat zachter?
  like: stil, rustig
  en: quiet, low (sound)
  ar: خافت
  tr: kısık sesli
  uk: тихий
  fa: آهسته, کم‌صدا
  ti: ትሑት ድምጺ
