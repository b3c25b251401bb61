# Model-written. No teacher or native speaker has reviewed these words.

weer (buiten):
  article: het
  plural: none
  cues: mooi, slecht, zon, regen, buiten, koud, warm, wind, bewolkt, graden
  level: A1
  nl: "Zon, regen, wind of sneeuw: hoe het buiten is."
  example: Het is vandaag mooi weer.
  like: temperatuur, koud, heet, lente, herfst
  en: weather
  ar: طقس
  tr: hava durumu
  uk: погода
  fa: آب و هوا
  ti: ኩነታት ኣየር

zon:
  article: de
  plural: zonnen
  forms: zonnetje
  level: A1
  nl: Overdag staat hij hoog in de lucht. Hij geeft licht en warmte.
  example: We zitten buiten in de zon.
  picture: fluent/sun
  like: schijnen, zomer, warm, heet, weer, dag, ster, licht
  en: sun
  ar: شمس
  tr: güneş
  uk: сонце
  fa: خورشید, آفتاب
  ti: ጸሓይ

maan:
  article: de
  plural: manen
  level: A1
  nl: Je ziet hem 's nachts in de lucht. Soms is hij rond, soms half.
  example: Vannacht is het volle maan.
  picture: fluent/crescent-moon
  like: nacht, avond, schijnen, ramadan, welterusten
  en: moon
  ar: قمر
  tr: ay
  uk: місяць
  fa: ماه
  ti: ወርሒ

ster:
  article: de
  plural: sterren
  forms: sterretje
  level: A2
  nl: Een klein lichtje in de lucht. In de nacht zie je er heel veel.
  example: Ik zie een ster boven ons huis.
  picture: fluent/star
  like: nacht, schijnen, zon
  en: star
  ar: نجمة
  tr: yıldız
  uk: зірка
  fa: ستاره
  ti: ኮኸብ

wolk:
  article: de
  plural: wolken
  forms: wolkje
  level: A1
  nl: Iets wits of grijs, hoog in de lucht. Er kan regen uit vallen.
  example: Er hangt een donkere wolk boven de stad.
  picture: fluent/cloud
  like: bewolkt, lucht, weer, mist, storm
  en: cloud
  ar: غيمة
  tr: bulut
  uk: хмара
  fa: ابر
  ti: ደበና

lucht:
  article: de
  plural: luchten
  level: A2
  nl: Je ziet dit als je buiten omhoog kijkt. Je ademt het ook in.
  example: De lucht is vandaag helemaal blauw.
  like: wolk, wind, weer, bewolkt, zon, onweer, mist
  en: sky, air
  ar: سماء, هواء
  tr: gökyüzü, hava
  uk: небо, повітря
  fa: آسمان, هوا
  ti: ሰማይ, ኣየር

regen:
  article: de
  plural: none
  level: A1
  nl: Water dat in druppels uit de wolken valt.
  example: Ik fiets door de regen naar huis.
  picture: fluent/cloud-with-rain
  like: regenen, wolk, nat, weer, bewolkt, druppel, herfst, water
  en: rain
  ar: مطر
  tr: yağmur
  uk: дощ
  fa: باران
  ti: ዝናብ

sneeuw:
  article: de
  plural: none
  level: A1
  nl: Het is wit, zacht en koud. Het valt in de winter uit de lucht.
  example: Er ligt sneeuw op het dak.
  picture: fluent/snowflake
  like: winter, koud, ijs, vriezen, weer, ster, vriezer, temperatuur
  en: snow
  ar: ثلج
  tr: kar
  uk: сніг
  fa: برف
  ti: ውርጪ, ዝዘንብ በረድ

ijs:
  article: het
  plural: none
  cues: schaatsen, vriest, glad, winter, water, sloot, dik, sneeuw, kraam
  level: A1
  nl: Water dat door de kou hard is geworden.
  example: Er ligt ijs op de sloot.
  picture: fluent/ice
  like: ijsje, koud, vriezen, glad, winter, sneeuw, water, vriezer
  en: ice
  ar: جليد
  tr: buz
  uk: лід
  fa: یخ
  ti: በረድ

wind:
  article: de
  plural: winden
  level: A1
  nl: Lucht die buiten beweegt. Je voelt het op de fiets.
  example: Aan zee staat veel wind.
  picture: own/wind-gusts
  like: waaien, storm, lucht, weer, herfst, blad
  en: wind
  ar: ريح
  tr: rüzgâr
  uk: вітер
  fa: باد
  ti: ንፋስ

storm:
  article: de
  plural: stormen
  level: A2
  nl: Heel harde wind. Bomen kunnen omvallen.
  example: Door de storm rijden er geen treinen.
  picture: own/storm-tree
  like: wind, waaien, onweer, weer, boom, herfst, bewolkt, regen
  en: storm
  ar: عاصفة
  tr: fırtına
  uk: буря
  fa: طوفان
  ti: ህቦብላ

onweer:
  article: het
  plural: none
  level: A2
  nl: Je ziet een fel licht in de lucht. Daarna hoor je een harde knal.
  example: Ga niet zwemmen bij onweer.
  picture: fluent/cloud-with-lightning
  like: storm, wolk, weer, bewolkt, regen, stroom
  en: thunderstorm
  ar: عاصفة رعدية
  tr: gök gürültülü fırtına
  uk: гроза
  fa: رعد و برق
  ti: ነጐዳን በርቅን

mist:
  article: de
  plural: none
  level: A2
  nl: Een wolk vlak boven de grond. Je kunt niet ver kijken.
  example: Rijd langzaam, want er is dichte mist.
  picture: own/fog-road
  like: wolk, bewolkt, weer, weg, auto, rijden, winter
  en: fog
  ar: ضباب
  tr: sis
  uk: туман
  fa: مه, غبار
  ti: ግመ

regenboog:
  article: de
  plural: regenbogen
  level: A2
  nl: Een halve cirkel met veel kleuren in de lucht.
  example: Na de bui zien we een regenboog.
  picture: fluent/rainbow
  like: kleur, weer, lucht, regen
  en: rainbow
  ar: قوس قزح
  tr: gökkuşağı
  uk: веселка
  fa: رنگین‌کمان
  ti: ቀስተ ደመና

sneeuwpop:
  article: de
  plural: sneeuwpoppen
  level: A2
  nl: Een koude, witte man met een wortel als neus. Je maakt hem in de winter.
  example: De kinderen maken een sneeuwpop in de tuin.
  picture: fluent/snowman-without-snow
  like: sneeuw, winter, koud, vriezen, ijs
  en: snowman
  ar: رجل الثلج
  tr: kardan adam
  uk: сніговик
  fa: آدم‌برفی
  ti: ካብ በረድ ዝተሰርሐ ሰብ

temperatuur:
  article: de
  plural: temperaturen
  level: A2
  nl: Hoe warm of koud het is.
  example: De temperatuur gaat morgen omhoog.
  picture: own/outdoor-temperature
  like: thermometer, graad, weer, warm, koud, heet, koorts, vriezen, meten, zon, winter, zomer
  en: temperature
  ar: درجة الحرارة
  tr: sıcaklık
  uk: температура
  fa: درجه حرارت
  ti: መጠን ሙቐት

graad:
  article: de
  plural: graden
  level: A2
  nl: Een stapje op de thermometer.
  example: Zet de verwarming een graad lager.
  like: temperatuur, koud, heet
  en: degree
  ar: درجة
  tr: derece
  uk: градус
  fa: درجه
  ti: ዲግሪ

warm:
  class: adjective
  forms: warme, warmer, warmst, warmste
  level: A1
  nl: Niet koud. Je hebt geen jas nodig.
  example: Het is lekker warm in de kamer.
  like: heet, weer, graad, lente
  en: warm
  ar: دافئ
  tr: sıcak, ılık
  uk: теплий
  fa: گرم
  ti: ምዉቕ

koud:
  class: adjective
  forms: koude, kouder, koudst, koudste
  level: A1
  nl: Niet warm. Je hebt een dikke jas nodig.
  example: Doe een muts op, het is koud.
  picture: fluent/cold-face
  like: vriezen, winter, ijs, bang, temperatuur, verkouden
  en: cold
  ar: بارد
  tr: soğuk
  uk: холодний
  fa: سرد
  ti: ዝሑል, ቁሪ

heet:
  class: adjective
  forms: hete, heter, heetst, heetste
  level: A2
  nl: Heel erg warm.
  example: Pas op, de thee is nog heet.
  picture: fluent/hot-face
  like: warm, zomer, koorts, pittig, dorst, temperatuur, moe, ziek
  en: hot
  ar: حار, ساخن
  tr: çok sıcak
  uk: гарячий, спекотний
  fa: داغ
  ti: ውዑይ

nat:
  class: adjective
  forms: natte, natter
  level: A1
  nl: Met water erop of erin.
  example: Mijn jas is nat van de regen.
  like: regen, ijs
  en: wet
  ar: مبلل
  tr: ıslak
  uk: мокрий
  fa: خیس, تر
  ti: ጥሉል, ርሑስ

droog:
  class: adjective
  forms: droge, droger
  level: A1
  nl: Niet nat. Zonder water of regen.
  example: Vanmiddag blijft het droog.
  like: weer, zon, zomer
  en: dry
  ar: جاف
  tr: kuru
  uk: сухий
  fa: خشک
  ti: ንቑጽ

bewolkt:
  class: adjective
  forms: bewolkte
  level: A2
  nl: De lucht is grijs en je ziet de zon niet.
  example: Het is bewolkt, maar het regent niet.
  like: wolk, mist, weer, regenen
  en: cloudy
  ar: غائم
  tr: bulutlu
  uk: хмарний
  fa: ابری
  ti: ደበናማ

glad:
  class: adjective
  forms: gladde, gladder
  level: A2
  nl: Er ligt ijs op de weg. Je kunt makkelijk vallen.
  example: Loop voorzichtig, de stoep is glad.
  picture: own/slipping-on-ice
  like: vallen, ijs, winter, vriezen, ongeluk, schaatsen, gevaarlijk, voorzichtig, sneeuw, koud, nat
  en: slippery
  ar: زَلِق
  tr: kaygan
  uk: слизький
  fa: لغزنده
  ti: ዘንሸራትት

regenen:
  verb: regent, regende, heeft geregend
  level: A1
  nl: Er valt water uit de wolken.
  example: Neem een paraplu mee, het gaat regenen.
  like: regen, nat, weer, wolk, onweer, storm
  en: to rain
  ar: يهطل المطر
  tr: yağmur yağmak
  uk: дощити
  fa: باران باریدن
  ti: ዘነበ

waaien:
  verb: waait, waaide, heeft gewaaid
  forms: woei, waaiden
  level: A2
  nl: Dit doet de wind.
  example: Het gaat vanavond hard waaien.
  like: wind, storm, weer, herfst
  en: to blow (wind)
  ar: يهبّ (الهواء)
  tr: esmek
  uk: дути, віяти
  fa: وزیدن
  ti: ነፈሰ

vriezen:
  verb: vriest, vroor, heeft gevroren
  level: A2
  nl: Het is kouder dan nul graden. Water wordt ijs.
  example: Het gaat vannacht vriezen.
  like: ijs, koud, weer, graad
  en: to freeze
  ar: يتجمد
  tr: don olmak, donmak
  uk: морозити
  fa: یخ بستن
  ti: በረድ ኮነ

schijnen:
  verb: schijnt, scheen, heeft geschenen
  forms: schenen
  level: A2
  nl: Licht geven, zoals de zon doet.
  example: Morgen gaat de zon schijnen.
  like: zon
  en: to shine
  ar: يسطع
  tr: parlamak
  uk: світити
  fa: تابیدن
  ti: ኣብርሀ

lente:
  article: de
  plural: lentes
  level: A1
  nl: Het seizoen na de winter. De bomen worden weer groen.
  example: In de lente komen de eerste bloemen.
  picture: own/season-spring
  like: seizoen, boom, bloem, tulp, natuur, zomer, tuin, park, april, mei, maart
  en: spring
  ar: الربيع
  tr: ilkbahar
  uk: весна
  fa: بهار
  ti: ጽድያ

zomer:
  article: de
  plural: zomers
  level: A1
  nl: Het warmste seizoen, met juli en augustus.
  example: In de zomer eten we vaak buiten.
  picture: own/season-summer
  like: seizoen, zon, warm, heet, schijnen, boom, lente, vakantie, weer, tuin, park, natuur, juli, augustus
  en: summer
  ar: الصيف
  tr: yaz
  uk: літо
  fa: تابستان
  ti: ሓጋይ

herfst:
  article: de
  plural: none
  level: A1
  nl: Het seizoen na de zomer. De bladeren vallen van de bomen.
  example: In de herfst regent het vaak.
  picture: own/season-autumn
  like: seizoen, boom, blad, natuur, oktober, november
  en: autumn
  ar: الخريف
  tr: sonbahar
  uk: осінь
  fa: پاییز, خزان
  ti: ቀውዒ

winter:
  article: de
  plural: winters
  level: A1
  nl: Het koudste seizoen, met januari en februari.
  example: In de winter is het vroeg donker.
  picture: own/season-winter
  like: seizoen, sneeuw, koud, vriezen, boom, weer, natuur, december, januari, februari
  en: winter
  ar: الشتاء
  tr: kış
  uk: зима
  fa: زمستان
  ti: ክረምቲ (ወቕቲ ቁሪ)

seizoen:
  article: het
  plural: seizoenen
  level: A2
  nl: Een deel van het jaar met zijn eigen weer.
  example: De lente is mijn favoriete seizoen.
  like: lente, zomer, herfst, winter
  en: season
  ar: فصل من السنة
  tr: mevsim
  uk: пора року
  fa: فصل
  ti: ወቕቲ
