# Model-written. No teacher or native speaker has reviewed these words.

zijn:
  verb: is, was, is geweest
  forms: ben, bent, waren
  level: A1
  nl: Bestaan. Met dit werkwoord vertel je ook over je leeftijd of je beroep.
  example: Wij zijn vanavond thuis.
  like: worden, blijven
  en: to be
  ar: يكون
  tr: olmak
  uk: бути
  fa: بودن
  ti: ኮነ (እዩ)

hebben:
  verb: heeft, had, heeft gehad
  forms: heb, hebt, hadden
  level: A1
  nl: Iets is van jou of hoort bij jou.
  example: Wij hebben twee kinderen.
  like: krijgen
  en: to have
  ar: يمتلك
  tr: sahip olmak
  uk: мати
  fa: داشتن
  ti: ኣለዎ

worden:
  verb: wordt, werd, is geworden
  forms: word, werden
  level: A1
  nl: Straks iets zijn wat je nu nog niet bent.
  example: Mijn dochter wil dokter worden.
  like: veranderen, zullen
  en: to become
  ar: يصبح
  tr: hâline gelmek, olmak
  uk: ставати
  fa: شدن
  ti: ኮነ

kunnen:
  verb: kan, kon, heeft gekund
  forms: kun, kunt, konden
  level: A1
  nl: Je weet hoe iets moet en het lukt je.
  example: Mijn kinderen kunnen goed zwemmen.
  like: mogen, mogelijk
  en: can, to be able to
  ar: يستطيع
  tr: yapabilmek
  uk: могти, вміти
  fa: توانستن
  ti: ከኣለ

willen:
  verb: wil, wilde, heeft gewild
  forms: wilt, wilden, wou
  level: A1
  nl: Iets wensen of er zin in hebben.
  example: Wij willen graag een groter huis.
  like: hopen, zullen
  en: to want
  ar: يريد
  tr: istemek
  uk: хотіти
  fa: خواستن
  ti: ደለየ

moeten:
  verb: moet, moest, heeft gemoeten
  forms: moesten
  level: A1
  nl: Het is nodig of verplicht dat je iets doet.
  example: We moeten om acht uur op school zijn.
  like: verplicht, plicht, nodig hebben
  en: must, to have to
  ar: يجب عليه
  tr: zorunda olmak
  uk: мусити
  fa: باید، مجبور بودن
  ti: ግድን ኮኖ

mogen:
  verb: mag, mocht, heeft gemogen
  forms: mochten
  level: A1
  nl: "Toestemming hebben: het is niet verboden."
  example: Mogen we hier parkeren?
  like: kunnen, toestemming
  en: may, to be allowed to
  ar: يُسمح له
  tr: izni olmak
  uk: мати дозвіл
  fa: اجازه داشتن
  ti: ተፈቐደሉ

zullen:
  verb: zal, zou, heeft zullen
  forms: zul, zult, zouden
  level: A2
  nl: Met dit werkwoord beloof je iets of stel je iets voor.
  example: Zullen we samen koffie drinken?
  like: gaan, moeten
  en: shall, will
  ar: سوف
  tr: "-ecek, -acak (gelecek zaman)"
  uk: буду, будемо (майбутній час)
  fa: خواهد (فعل کمکی آینده)
  ti: ክ... እዩ (መጻኢ ግዜ)

gaan:
  verb: gaat, ging, is gegaan
  forms: ga, gingen
  level: A1
  nl: Van hier naar een andere plek lopen of rijden.
  example: We gaan morgen naar de markt.
  like: lopen, vertrekken, reizen, rijden, zullen
  en: to go
  ar: يذهب
  tr: gitmek
  uk: іти, їхати
  fa: رفتن
  ti: ከደ

komen:
  verb: komt, kwam, is gekomen
  forms: kom, kwamen
  level: A1
  nl: Van een andere plek hierheen lopen of rijden.
  example: Mijn ouders komen zondag bij ons eten.
  like: aankomen, terugkomen, gaan
  en: to come
  ar: يجيء
  tr: gelmek
  uk: приходити
  fa: آمدن
  ti: መጸ

doen:
  verb: doet, deed, heeft gedaan
  forms: doe, deden
  level: A1
  nl: Met iets bezig zijn, bijvoorbeeld met de was of de boodschappen.
  example: Wat ga je in het weekend doen?
  like: maken, uitvoeren
  en: to do
  ar: يفعل
  tr: yapmak
  uk: робити
  fa: انجام دادن
  ti: ገበረ

maken:
  verb: maakt, maakte, heeft gemaakt
  forms: maak, maakten
  level: A1
  nl: Zorgen dat er iets nieuws is, bijvoorbeeld met je handen.
  example: Vanavond maken we soep.
  like: doen, bouwen, repareren
  en: to make
  ar: يصنع
  tr: yapmak, üretmek
  uk: виготовляти
  fa: ساختن
  ti: ሰርሐ

geven:
  verb: geeft, gaf, heeft gegeven
  forms: geef, gaven
  level: A1
  nl: Zorgen dat een ander iets van jou krijgt.
  example: Kun je mij het zout geven?
  picture: own/figures-giving
  like: krijgen, nemen, pakken, brengen, delen, ontvangen, bezorgen, cadeau, pakket, helpen, doorgeven, laten zien, ophalen, halen, staan
  en: to give
  ar: يعطي
  tr: vermek
  uk: давати
  fa: دادن
  ti: ሃበ

nemen:
  verb: neemt, nam, heeft genomen
  forms: neem, namen
  level: A1
  nl: Iets kiezen en gebruiken, bijvoorbeeld de bus of een kop thee.
  example: We nemen de trein van tien uur.
  like: pakken, kiezen, meenemen, gebruiken
  en: to take
  ar: يأخذ
  tr: almak
  uk: брати
  fa: گرفتن
  ti: ወሰደ

krijgen:
  verb: krijgt, kreeg, heeft gekregen
  forms: krijg, kregen
  level: A1
  nl: Iemand geeft iets aan jou.
  example: De kinderen krijgen een boek van de juf.
  like: ontvangen, nemen
  en: to get, to receive
  ar: يحصل على
  tr: almak (birinden)
  uk: отримувати
  fa: دریافت کردن
  ti: ተቐበለ

pakken:
  verb: pakt, pakte, heeft gepakt
  forms: pak, pakten
  level: A1
  nl: Iets in je hand nemen.
  example: Ik ga even mijn jas pakken.
  like: nemen, halen
  en: to grab, to pick up
  ar: يمسك
  tr: eline almak
  uk: хапати, брати в руки
  fa: برداشتن
  ti: ሓዘ, ኣልዓለ

halen:
  verb: haalt, haalde, heeft gehaald
  forms: haal, haalden
  cues: winkel, brood, boodschappen, apotheek, ophalen, koffie
  level: A1
  nl: Ergens heen gaan en met iets terugkomen.
  example: Ik ga brood halen bij de bakker.
  like: ophalen, pakken, kopen, brengen, nemen
  en: to fetch
  ar: يذهب ويُحضر
  tr: gidip almak
  uk: сходити по щось
  fa: رفتن و آوردن
  ti: ከይዱ ኣምጽአ

brengen:
  verb: brengt, bracht, heeft gebracht
  forms: breng, brachten
  level: A1
  nl: Zorgen dat iets of iemand op een andere plek komt. Je gaat zelf mee.
  example: Wij brengen de kinderen naar school.
  like: bezorgen, meenemen
  en: to bring
  ar: يوصل، يجلب
  tr: getirmek, götürmek
  uk: приносити, відводити
  fa: آوردن، رساندن
  ti: ኣብጽሐ, ኣምጽአ

zetten:
  verb: zet, zette, heeft gezet
  level: A1
  nl: Iets rechtop een plek geven, zodat het daar staat.
  example: Je mag je fiets in de schuur zetten.
  like: leggen, staan, zitten
  en: to put (upright)
  ar: يضع (قائمًا)
  tr: koymak
  uk: ставити
  fa: گذاشتن (ایستاده)
  ti: ኣቐመጠ

leggen:
  verb: legt, legde, heeft gelegd
  forms: leg, legden
  level: A1
  nl: Iets plat een plek geven, bijvoorbeeld een krant op tafel.
  example: Wil je de sleutels op tafel leggen?
  like: zetten, tillen
  en: to lay, to put down
  ar: يضع (أفقيًا)
  tr: yatırmak, bırakmak
  uk: класти
  fa: گذاشتن (خوابیده)
  ti: ኣንበረ

staan:
  verb: staat, stond, heeft gestaan
  forms: sta, stonden
  cues: rij, blijven, buiten, bomen, huizen, auto, keuken
  level: A1
  nl: Rechtop op je voeten zijn, zonder te lopen.
  example: De bus is vol, dus we moeten staan.
  picture: own/figure-standing
  like: opstaan, wachten, blijven, man, mens, persoon, lichaam, alleen, zijn, tillen
  en: to stand
  ar: يقف
  tr: ayakta durmak
  uk: стояти
  fa: ایستادن
  ti: ደው በለ

zitten:
  verb: zit, zat, heeft gezeten
  forms: zaten
  cues: stoel, bank, tafel, gaan, kleedje, paard, fiets, mensen, kinderen
  level: A1
  nl: Dat doe je op een stoel of een bank.
  example: Mag ik hier zitten?
  picture: own/figure-sitting
  like: stoel, wachten, rusten, blijven, wachtkamer
  en: to sit
  ar: يجلس
  tr: oturmak
  uk: сидіти
  fa: نشستن
  ti: ኮፍ በለ

liggen:
  verb: ligt, lag, heeft gelegen
  forms: lig, lagen
  cues: bed, bank, slapen, ziek, rug, tafel, vloer
  level: A1
  nl: Plat op je rug, je buik of je zij zijn.
  example: Van de dokter moet ik in bed blijven liggen.
  picture: own/figure-lying
  like: slapen, rusten, vallen, dood, leggen, moe
  en: to lie (down)
  ar: يستلقي
  tr: yatmak, uzanmak
  uk: лежати
  fa: دراز کشیدن
  ti: በጥ በለ

hangen:
  verb: hangt, hing, heeft gehangen
  forms: hang, hingen
  level: A2
  nl: Aan de bovenkant vastzitten, bijvoorbeeld aan een haak.
  example: De jassen hangen in de gang.
  like: jas, kleding, overhemd, gang
  en: to hang
  ar: يتدلّى، يعلّق
  tr: asılı olmak, asmak
  uk: висіти, вішати
  fa: آویزان بودن
  ti: ተሰቕለ, ሰቐለ

blijven:
  verb: blijft, bleef, is gebleven
  forms: blijf, bleven
  level: A1
  nl: Niet weggaan.
  example: Het regent, dus we blijven thuis.
  like: wachten
  en: to stay
  ar: يبقى
  tr: kalmak
  uk: залишатися
  fa: ماندن
  ti: ጸንሐ, ተረፈ

wachten:
  verb: wacht, wachtte, heeft gewacht
  forms: wachtten
  level: A1
  nl: Ergens blijven tot iets of iemand komt.
  example: We wachten op de bus.
  like: blijven
  en: to wait
  ar: ينتظر
  tr: beklemek
  uk: чекати
  fa: منتظر بودن
  ti: ተጸበየ

slapen:
  verb: slaapt, sliep, heeft geslapen
  forms: slaap, sliepen
  level: A1
  nl: Dat doe je 's nachts in bed, met je ogen dicht.
  example: De kinderen slapen al.
  picture: fluent/sleeping-face
  like: liggen, rusten, dromen, moe, welterusten, bed, nacht, saai
  en: to sleep
  ar: ينام
  tr: uyumak
  uk: спати
  fa: خوابیدن
  ti: ደቀሰ

opstaan:
  verb: staat op, stond op, is opgestaan
  forms: opsta, opstaat, opstond, opstonden
  level: A1
  nl: Uit je bed of van je stoel komen.
  example: Ik moet morgen vroeg opstaan.
  like: staan, wakker, zitten
  en: to get up
  ar: ينهض
  tr: kalkmak
  uk: вставати
  fa: بلند شدن
  ti: ተንስአ

kijken:
  verb: kijkt, keek, heeft gekeken
  forms: kijk, keken
  level: A1
  nl: Je ogen op iets richten.
  example: We kijken samen naar het nieuws.
  like: zien, zoeken, oppassen
  en: to look, to watch
  ar: ينظر، يشاهد
  tr: bakmak
  uk: дивитися
  fa: نگاه کردن
  ti: ጠመተ, ረኣየ

zoeken:
  verb: zoekt, zocht, heeft gezocht
  forms: zoek, zochten
  level: A1
  nl: Overal kijken waar iets is, omdat je het kwijt bent of nodig hebt.
  example: Wij zoeken een huis met een tuin.
  like: vinden, kijken, zien, onderzoeken, controle, denken
  en: to look for
  ar: يبحث عن
  tr: aramak
  uk: шукати
  fa: جستجو کردن
  ti: ኣናደየ

vinden:
  verb: vindt, vond, heeft gevonden
  forms: vind, vonden
  cues: kwijt, sleutels, zoeken, nergens, terug, eindelijk, werk, gevonden
  level: A1
  nl: Iets wat kwijt was, zie je weer.
  example: Ik kan mijn sleutels niet vinden.
  like: weten
  en: to find
  ar: يجد
  tr: bulmak
  uk: знаходити
  fa: پیدا کردن
  ti: ረኸበ

vinden (mening):
  verb: vindt, vond, heeft gevonden
  forms: vind, vonden
  cues: leuk, mooi, lekker, moeilijk, belangrijk, goed, ervan, mening, fijn
  level: A1
  nl: Een mening over iets hebben.
  example: Wij vinden deze buurt erg leuk.
  like: denken, mening, weten
  en: to think (have an opinion)
  ar: يرى، يعتبر
  tr: fikrinde olmak
  uk: вважати
  fa: نظر داشتن
  ti: ርእይቶ ኣለዎ

weten:
  verb: weet, wist, heeft geweten
  forms: wisten
  level: A1
  nl: De informatie in je hoofd hebben.
  example: Ik wil graag weten hoe laat de les begint.
  like: kennen, begrijpen, onthouden
  en: to know
  ar: يعرف
  tr: bilmek
  uk: знати
  fa: دانستن
  ti: ፈለጠ

denken:
  verb: denkt, dacht, heeft gedacht
  forms: denk, dachten
  level: A1
  nl: In je hoofd met iets bezig zijn.
  example: We denken vaak aan onze familie.
  picture: fluent/thinking-face
  like: weten, onthouden, vergeten, vinden, idee, misschien, vraag, waarom, begrijpen, moeilijk
  en: to think
  ar: يفكّر
  tr: düşünmek
  uk: думати
  fa: فکر کردن
  ti: ሓሰበ

vergeten:
  verb: vergeet, vergat, is vergeten
  forms: vergaten
  level: A1
  nl: Iets niet meer weten, of er niet aan denken.
  example: Ik ben mijn wachtwoord vergeten.
  en: to forget
  ar: ينسى
  tr: unutmak
  uk: забувати
  fa: فراموش کردن
  ti: ረስዐ

onthouden:
  verb: onthoudt, onthield, heeft onthouden
  forms: onthoud, onthou, onthielden
  level: A2
  nl: Iets in je hoofd bewaren, zodat je het later nog weet.
  example: Ik kan namen niet goed onthouden.
  like: weten, leren, bewaren
  en: to remember
  ar: يحفظ، يتذكّر
  tr: aklında tutmak
  uk: запам'ятовувати
  fa: به یاد سپردن
  ti: ዘከረ

helpen:
  verb: helpt, hielp, heeft geholpen
  forms: help, hielpen
  level: A1
  nl: Iets voor een ander doen, zodat het voor die ander makkelijker is.
  example: Kunt u mij even helpen?
  like: hulp, zorgen voor, oppassen
  en: to help
  ar: يساعد
  tr: yardım etmek
  uk: допомагати
  fa: کمک کردن
  ti: ሓገዘ

gebruiken:
  verb: gebruikt, gebruikte, heeft gebruikt
  forms: gebruik, gebruikten
  level: A1
  nl: Iets doen met een ding, bijvoorbeeld met een pen of een apparaat.
  example: Mag ik je telefoon even gebruiken?
  like: nemen, doen
  en: to use
  ar: يستخدم
  tr: kullanmak
  uk: використовувати
  fa: استفاده کردن
  ti: ተጠቕመ

proberen:
  verb: probeert, probeerde, heeft geprobeerd
  forms: probeer, probeerden
  level: A2
  nl: Iets doen om te zien of het lukt.
  example: We proberen thuis Nederlands te praten.
  like: oefenen, doen
  en: to try
  ar: يحاول
  tr: denemek
  uk: намагатися, пробувати
  fa: کوشش کردن
  ti: ፈተነ

beginnen:
  verb: begint, begon, is begonnen
  forms: begin, begonnen
  level: A1
  nl: Starten met iets.
  example: De lessen beginnen om negen uur.
  like: openen
  en: to begin
  ar: يبدأ
  tr: başlamak
  uk: починати
  fa: شروع کردن
  ti: ጀመረ

veranderen:
  verb: verandert, veranderde, is veranderd
  forms: verander, veranderden
  level: A2
  nl: Anders worden of anders maken.
  example: Ik wil mijn afspraak graag veranderen.
  like: worden, anders
  en: to change
  ar: يغيّر، يتغيّر
  tr: değiştirmek, değişmek
  uk: змінювати
  fa: تغییر دادن
  ti: ቀየረ

gebeuren:
  verb: gebeurt, gebeurde, is gebeurd
  forms: gebeurden
  level: A2
  nl: Er is ineens iets aan de hand, bijvoorbeeld een ongeluk.
  example: Op dit kruispunt gebeuren veel ongelukken.
  en: to happen
  ar: يحدث
  tr: meydana gelmek
  uk: траплятися
  fa: اتفاق افتادن
  ti: ኣጋጠመ

openen:
  verb: opent, opende, heeft geopend
  forms: openden
  level: A2
  nl: Zorgen dat iets niet meer dicht is.
  example: Kunt u het raam even openen?
  like: open
  en: to open
  ar: يفتح
  tr: açmak
  uk: відчиняти
  fa: باز کردن
  ti: ከፈተ

sluiten:
  verb: sluit, sloot, heeft gesloten
  level: A2
  nl: Dichtdoen of dichtgaan.
  example: De winkels sluiten vandaag vroeg.
  like: dicht
  en: to close
  ar: يغلق
  tr: kapatmak
  uk: зачиняти
  fa: بستن
  ti: ዓጸወ

duwen:
  verb: duwt, duwde, heeft geduwd
  forms: duw, duwden
  level: A2
  nl: Iets met kracht van je af bewegen.
  example: Je moet hard tegen de deur duwen.
  picture: own/figure-pushing
  like: zwaar, doos, verhuizen, bewegen, brengen, zetten
  en: to push
  ar: يدفع
  tr: itmek
  uk: штовхати
  fa: هل دادن، تیله کردن
  ti: ደፍአ

trekken:
  verb: trekt, trok, heeft getrokken
  forms: trek, trokken
  level: A2
  nl: Iets met kracht naar je toe bewegen.
  example: Je moet aan het touw trekken.
  picture: own/figure-pulling
  like: touw, zwaar, doos, meenemen, halen, brengen
  en: to pull
  ar: يسحب
  tr: çekmek
  uk: тягнути
  fa: کشیدن
  ti: ሰሓበ

tillen:
  verb: tilt, tilde, heeft getild
  forms: til, tilden
  level: A2
  nl: Iets zwaars van de grond omhoog brengen.
  example: Ik kan deze doos niet alleen tillen.
  picture: own/figure-lifting
  like: dragen, pakken, nemen, meenemen, brengen, halen, ophalen, zetten, zwaar, doos, verhuizen, sterk
  en: to lift
  ar: يرفع، يحمل
  tr: kaldırmak
  uk: піднімати
  fa: بلند کردن
  ti: ኣልዓለ

gooien:
  verb: gooit, gooide, heeft gegooid
  forms: gooi, gooiden
  level: A2
  nl: Iets met je hand door de lucht laten vliegen.
  example: De kinderen gooien de bal naar elkaar.
  picture: own/figure-throwing
  like: bal, weggooien, spelen, sporten, sport, basketbal, volleybal, staan
  en: to throw
  ar: يرمي
  tr: atmak
  uk: кидати
  fa: پرتاب کردن، انداختن
  ti: ደርበየ

springen:
  verb: springt, sprong, heeft gesprongen
  forms: spring, sprongen
  level: A2
  nl: Je met je benen afzetten, zodat je even los van de grond bent.
  example: De kinderen springen in het water.
  picture: own/figure-jumping
  like: rennen, sporten, sport, bewegen, dansen, over, snel, gaan
  en: to jump
  ar: يقفز
  tr: zıplamak, atlamak
  uk: стрибати
  fa: پریدن
  ti: ዘለለ

knippen:
  verb: knipt, knipte, heeft geknipt
  forms: knip, knipten
  level: A2
  nl: Dat doe je met een schaar.
  example: Ik laat morgen mijn haar knippen.
  picture: own/cutting-paper
  like: schaar, snijden, papier
  en: to cut (with scissors)
  ar: يقصّ
  tr: makasla kesmek
  uk: різати ножицями, стригти
  fa: قیچی کردن
  ti: ብመቐስ ቆረጸ

meenemen:
  verb: neemt mee, nam mee, heeft meegenomen
  forms: meeneem, meeneemt, meenam, meenamen
  level: A1
  nl: Iets bij je houden als je ergens heen gaat.
  example: U moet uw paspoort meenemen naar de afspraak.
  like: nemen, brengen, dragen, halen
  en: to take along
  ar: يأخذ معه
  tr: yanına almak
  uk: брати з собою
  fa: با خود بردن
  ti: ተማልአ

ophalen:
  verb: haalt op, haalde op, heeft opgehaald
  forms: ophaal, ophaalt, ophaalde, ophaalden
  level: A2
  nl: Ergens heen gaan waar iets voor je klaarligt of iemand op je wacht.
  example: Ik moet mijn zoon van school ophalen.
  like: halen, meenemen, brengen
  en: to pick up, to collect
  ar: يستلم، يصطحب
  tr: gelip almak
  uk: забирати
  fa: دنبال کسی رفتن، تحویل گرفتن
  ti: ከይዱ ተቐበለ

terugkomen:
  verb: komt terug, kwam terug, is teruggekomen
  forms: terugkom, terugkomt, terugkwam, terugkwamen
  level: A2
  nl: Weer naar de plek gaan waar je eerst was.
  example: Kunt u volgende week terugkomen?
  like: komen, terug
  en: to come back
  ar: يعود
  tr: geri gelmek
  uk: повертатися
  fa: برگشتن
  ti: ተመልሰ

nodig hebben:
  verb: heeft nodig, had nodig, heeft nodig gehad
  forms: nodig
  level: A1
  nl: Niet zonder iets kunnen.
  example: Bel ons als de kinderen iets nodig hebben.
  like: moeten, willen
  en: to need
  ar: يحتاج
  tr: ihtiyacı olmak
  uk: потребувати
  fa: نیاز داشتن، ضرورت داشتن
  ti: ኣድለዮ

laten zien:
  verb: laat zien, liet zien, heeft laten zien
  level: A2
  nl: Zorgen dat een ander naar iets kan kijken.
  example: Kunt u uw kaartje laten zien?
  like: kijken
  en: to show
  ar: يُري، يعرض
  tr: göstermek
  uk: показувати
  fa: نشان دادن
  ti: ኣርኣየ

delen:
  verb: deelt, deelde, heeft gedeeld
  forms: deel, deelden
  cues: samen, eerlijk, foto, kamer, elkaar, iedereen
  level: A2
  nl: Ieder een stuk geven, of iets samen gebruiken.
  example: We delen de keuken met drie anderen.
  like: geven, knippen
  en: to share
  ar: يتقاسم، يشارك
  tr: paylaşmak
  uk: ділити, ділитися
  fa: تقسیم کردن، شریک شدن
  ti: ተማቐለ

oppassen:
  verb: past op, paste op, heeft opgepast
  forms: oppas, oppast, oppaste, oppasten
  cues: glad, gevaar, gevaarlijk, verkeer, heet, weg, oversteken, vallen
  level: A2
  nl: Goed opletten, omdat er gevaar is.
  example: Je moet oppassen, want de weg is glad.
  like: voorzichtig, gevaarlijk, controleren
  en: to watch out
  ar: ينتبه
  tr: dikkat etmek
  uk: остерігатися
  fa: احتیاط کردن
  ti: ተጠንቀቐ

oppassen (kinderen):
  verb: past op, paste op, heeft opgepast
  forms: oppas, oppast, oppaste, oppasten
  cues: kinderen, kind, baby, oma, opa, kleinkinderen, vanavond, zoon, dochter
  level: A2
  nl: Een tijdje voor de kinderen van een ander zorgen.
  example: Oma komt vanavond op de kinderen oppassen.
  like: zorgen voor, kinderopvang, controleren
  en: to babysit
  ar: يجالس الأطفال
  tr: çocuk bakmak
  uk: доглядати дітей
  fa: از کودک نگهداری کردن
  ti: ቆልዑ ሓለወ

bepalen:
  verb: bepaalt, bepaalde, heeft bepaald
  forms: bepaal
  level: B1
  nl: Zeggen hoe iets moet zijn.
  example: Je mag zelf bepalen wanneer je begint.
  like: beslissen, kiezen, besluit
  en: to determine
  ar: يحدّد
  tr: belirlemek
  uk: визначати
  fa: تعیین کردن
  ti: ምውሳን

beschermen:
  verb: beschermt, beschermde, heeft beschermd
  forms: bescherming, bescherm, beschermden
  level: A2
  nl: Zorgen dat iets of iemand veilig is.
  example: De dijken beschermen ons tegen het water.
  like: oppassen, zorgen voor
  en: to protect
  ar: يحمي
  tr: korumak
  uk: захищати
  fa: محافظت کردن
  ti: ምክልኻል

beslissen:
  verb: beslist, besliste, heeft beslist
  forms: beslissing, beslis, beslisten
  level: A2
  nl: Kiezen wat er gaat gebeuren.
  example: Je mag zelf beslissen waar je woont.
  like: bepalen, kiezen, besluit, regelen, denken
  en: to decide
  ar: يقرّر
  tr: karar vermek
  uk: вирішувати
  fa: تصمیم گرفتن
  ti: ምውሳን

bewaren:
  verb: bewaart, bewaarde, heeft bewaard
  forms: bewaar, bewaarden
  level: A2
  nl: Houden, en niet weggooien.
  example: Je moet de bon goed bewaren.
  like: sparen, verzamelen, beschermen
  en: to keep
  ar: يحتفظ
  tr: saklamak
  uk: зберігати
  fa: نگه داشتن
  ti: ምዕቃብ

controleren:
  verb: controleert, controleerde, heeft gecontroleerd
  forms: controleer, controleerden
  level: A2
  nl: Nog eens goed kijken of iets klopt.
  example: De conducteur komt de kaartjes controleren.
  like: controle, onderzoeken, beoordelen, kijken, zoeken
  en: to check
  ar: يتحقّق
  tr: kontrol etmek
  uk: перевіряти
  fa: کنترل کردن
  ti: ምቁጽጻር

ontwikkelen:
  verb: ontwikkelt, ontwikkelde, heeft ontwikkeld
  forms: ontwikkelden, ontwikkel
  cues: nieuw, nieuwe, bedrijf, app, medicijn, product, plan, techniek, uitvinding
  level: B1
  nl: Iets nieuws bedenken en maken.
  example: Zij ontwikkelen een nieuw medicijn.
  like: maken, bouwen
  en: to develop
  ar: يطوّر
  tr: geliştirmek
  uk: розробляти
  fa: توسعه دادن
  ti: ምምዕባል

regelen:
  verb: regelt, regelde, heeft geregeld
  forms: regelden
  level: A2
  nl: Zorgen dat iets in orde komt.
  example: Ik moet nog een oppas regelen.
  like: zorgen voor, afspreken, bepalen
  en: to arrange
  ar: يرتّب
  tr: ayarlamak
  uk: організовувати
  fa: ترتیب دادن
  ti: ምስራዕ

uitvoeren:
  verb: voert uit, voerde uit, heeft uitgevoerd
  forms: uitvoert
  level: B1
  nl: Doen wat er is afgesproken.
  example: De gemeente gaat het plan uitvoeren.
  like: doen, maken, regelen
  en: to carry out
  ar: ينفّذ
  tr: uygulamak
  uk: виконувати
  fa: اجرا کردن
  ti: ምትግባር

verbinden:
  verb: verbindt, verbond, heeft verbonden
  forms: verbind
  level: B1
  nl: "Aan elkaar vastmaken. Ook: een weg zijn tussen twee plaatsen."
  example: Bruggen verbinden de twee delen van de stad.
  en: to connect
  ar: يربط
  tr: bağlamak
  uk: з’єднувати
  fa: وصل کردن
  ti: ምትእስሳር

verhogen:
  verb: verhoogt, verhoogde, heeft verhoogd
  forms: verhoog, verhoogden
  level: B1
  nl: Hoger maken.
  example: De verhuurder wil de huur verhogen.
  like: tillen
  en: to raise
  ar: يرفع
  tr: artırmak
  uk: підвищувати
  fa: بالا بردن
  ti: ምውሳኽ

verwachten:
  verb: verwacht, verwachtte, heeft verwacht
  forms: verwachtten
  level: A2
  nl: Denken dat iets gaat gebeuren, of dat iemand komt.
  example: We verwachten vanavond bezoek.
  like: hopen, denken, wachten
  en: to expect
  ar: يتوقّع
  tr: beklemek, ummak
  uk: очікувати
  fa: انتظار داشتن
  ti: ምጽባይ

horen bij:
  verb: hoort bij, hoorde bij, heeft gehoord bij
  forms: hoort bij, hoort erbij, horen erbij, hoorde bij, hoorden bij, hoort, hoorde, horen
  cues: bij, erbij, waarbij, daarbij, waar, thuis
  level: A2
  nl: Een deel van iets zijn, of samen met iets gaan.
  example: Deze sleutel hoort bij de voordeur.
  like: horen, passen
  en: to belong to, to go with
  ar: ينتمي إلى, يتبع
  tr: ait olmak
  uk: належати до
  fa: تعلق داشتن به
  ti: ናይ ... ኮነ, ምስ ... ከደ

branden:
  verb: brandt, brandde, heeft gebrand
  forms: brandden
  cues: lamp, licht, kaars, kaarsen, kachel, vuur
  level: A2
  nl: Aan zijn en licht of warmte geven, zoals een kaars.
  example: De lampen branden de hele avond.
  like: brand, vuur, schijnen
  en: to burn, to be lit
  ar: يشتعل, يضيء
  tr: yanmak
  uk: горіти
  fa: سوختن, روشن بودن
  ti: ነደደ, በርሀ

afhangen van:
  verb: hangt af van, hing af van, heeft afgehangen van
  forms: hangt af van, hangt ervan af, hangt af
  level: B1
  nl: Door iets anders bepaald worden.
  example: De prijs hangt af van je inkomen.
  like: bepalen
  en: to depend on
  ar: يعتمد على
  tr: bağlı olmak
  uk: залежати від
  fa: بستگی داشتن به
  ti: ተመርኮሰ

zitten (ergens zijn):
  verb: zit, zat, heeft gezeten
  forms: zaten
  cues: erin, ertussen, winkel, museum, gebouw, regering, bestuur, prijs, kleur, suiker, welk, wat
  level: A2
  nl: In of op iets zijn. Je zegt het van een ding of een bedrijf.
  example: Er zit suiker in de thee.
  like: zijn, liggen, staan
  en: to be (in something)
  ar: يوجد في
  tr: içinde olmak
  uk: бути, міститися
  fa: بودن در, وجود داشتن
  ti: ኣብ ውሽጢ ሃለወ

staan (in een tekst):
  verb: staat, stond, heeft gestaan
  forms: stonden
  cues: document, papier, brief, website, wet, rekening, contract, afspraken, woord, krant
  level: A2
  nl: Ergens geschreven zijn.
  example: De prijzen staan op de website.
  like: zijn, schrijven
  en: to be written, to be stated
  ar: يَرِد, يكون مكتوبًا
  tr: yazılı olmak
  uk: бути написаним
  fa: نوشته شده بودن
  ti: ተጻሒፉ ሃለወ

lopen (gaan):
  verb: loopt, liep, heeft gelopen
  forms: liepen
  cues: grens, klok, water, werkweek, eruit, contract, route
  level: B1
  nl: Van het ene punt naar het andere gaan. Je zegt het van water, een weg of de tijd.
  example: De cursus loopt van maart tot juni.
  like: gaan, duren
  en: to run (of water, a line, time)
  ar: يمتدّ, يجري
  tr: uzanmak, akmak
  uk: пролягати, тривати
  fa: امتداد داشتن, جریان داشتن
  ti: ተዘርግሐ, ወሓዘ

slaan:
  verb: slaat, sloeg, heeft geslagen
  forms: sla, sloegen
  level: A2
  nl: Iets of iemand hard raken met je hand of met een ding.
  example: Je mag een kind niet slaan.
  like: geweld, duwen
  en: to hit, to beat
  ar: يضرب
  tr: vurmak
  uk: бити
  fa: زدن
  ti: ሃረመ

zakken (omlaag):
  verb: zakt, zakte, is gezakt
  forms: zakten
  cues: bodem, water, toren, huis, knieën, grond, scheef, koorts, zon
  level: A2
  nl: Langzaam naar beneden gaan.
  example: Het water in de rivier zakt.
  like: vallen
  en: to sink, to go down
  ar: يهبط
  tr: alçalmak, çökmek
  uk: опускатися, осідати
  fa: پایین رفتن
  ti: ወረደ, ጠሓለ

meetellen:
  verb: telt mee, telde mee, heeft meegeteld
  forms: meetelt, telt mee, tellen mee
  level: B1
  nl: Ook gelden. Het hoort erbij als je rekent.
  example: Alle toetsen tellen mee.
  like: tellen, horen bij
  en: to count, to be included
  ar: يُحتسب
  tr: hesaba katılmak
  uk: зараховуватися
  fa: به حساب آمدن
  ti: ተቖጽረ
