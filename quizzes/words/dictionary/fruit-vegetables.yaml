# Model-written. No teacher or native speaker has reviewed these words.

fruit:
  article: het
  plural: none
  level: A1
  nl: Appels, peren en bananen horen erbij.
  example: Ik eet elke dag fruit.
  picture: own/fruit-bowl
  like: kom, appel, peer, banaan, sinaasappel, citroen, druif, aardbei, kers, perzik, watermeloen, ananas, kiwi, mango, kokosnoot, avocado, dadel, olijf
  en: fruit
  ar: فاكهة
  tr: meyve
  uk: фрукти
  fa: میوه
  ti: ፍሩታ

groente:
  article: de
  plural: groenten
  forms: groentes
  level: A1
  nl: Wortels, sla en bloemkool horen erbij.
  example: Op de markt is groente vaak goedkoop.
  picture: own/vegetable-crate
  like: salade, vegetarisch, avocado, olijf, tomaat, komkommer, wortel, ui, knoflook, aardappel, paprika, sla, broccoli, bloemkool, aubergine, maïs, boon, erwt, champignon, gember, pompoen, prei, spinazie
  en: vegetables
  ar: خضار
  tr: sebze
  uk: овочі
  fa: سبزیجات، ترکاری
  ti: ኣሕምልቲ

appel:
  article: de
  plural: appels
  forms: appeltje, appelen
  level: A1
  nl: Een ronde, harde vrucht, rood of groen. Je maakt er moes of taart van.
  example: In de pauze eet ik een appel.
  picture: fluent/red-apple
  like: fruit, tomaat
  en: apple
  ar: تفاحة
  tr: elma
  uk: яблуко
  fa: سیب
  ti: ቱፋሕ

peer:
  article: de
  plural: peren
  forms: peertje
  level: A1
  nl: "Een groene, zoete vrucht: smal van boven en dik van onder."
  example: Deze peer is zacht en zoet.
  picture: fluent/pear
  like: fruit, avocado
  en: pear
  ar: إجاصة
  tr: armut
  uk: груша
  fa: گلابی، ناک
  ti: ፔራ

banaan:
  article: de
  plural: bananen
  level: A1
  nl: Een lange, kromme vrucht met een gele schil.
  example: Mijn zoon neemt een banaan mee naar school.
  picture: fluent/banana
  like: fruit, rijp
  en: banana
  ar: موزة
  tr: muz
  uk: банан
  fa: موز، کیله
  ti: ባናና

sinaasappel:
  article: de
  plural: sinaasappels
  forms: sinaasappelen
  level: A1
  nl: Een ronde, oranje vrucht met een dikke schil. Je perst er sap van.
  example: Ik pers twee sinaasappels voor het ontbijt.
  picture: own/orange-and-half
  like: fruit, oranje, sap, perzik
  en: orange (fruit)
  ar: برتقالة
  tr: portakal
  uk: апельсин
  fa: پرتقال، مالته
  ti: ኣራንሺ

citroen:
  article: de
  plural: citroenen
  level: A1
  nl: Een gele vrucht die heel zuur is.
  example: Ik doe wat citroen op de vis.
  picture: fluent/lemon
  like: fruit, zuur, mango
  en: lemon
  ar: ليمونة
  tr: limon
  uk: лимон
  fa: لیمو
  ti: ለሚን

druif:
  article: de
  plural: druiven
  level: A1
  nl: Een kleine, groene of blauwe vrucht. Er hangen er veel aan een tros.
  example: Deze druiven hebben geen pitten.
  picture: fluent/grapes
  like: fruit, olijf
  en: grape
  ar: عنب
  tr: üzüm
  uk: виноград
  fa: انگور
  ti: ወይኒ

aardbei:
  article: de
  plural: aardbeien
  level: A1
  nl: Een kleine, rode vrucht met pitjes aan de buitenkant.
  example: In juni koop ik vaak aardbeien.
  picture: fluent/strawberry
  like: fruit
  en: strawberry
  ar: فراولة، فريز
  tr: çilek
  uk: полуниця
  fa: توت‌فرنگی، توت زمینی
  ti: ፍራጎላ

kers:
  article: de
  plural: kersen
  level: A2
  nl: Een kleine, ronde, rode vrucht met één pit en een lang steeltje.
  example: Ik koop een bakje kersen.
  picture: fluent/cherries
  like: fruit
  en: cherry
  ar: كرز
  tr: kiraz
  uk: черешня, вишня
  fa: گیلاس
  ti: ቸሪ

perzik:
  article: de
  plural: perziken
  level: A2
  nl: Een ronde, zoete vrucht met zachte haartjes en een grote pit.
  example: Deze perzik is lekker zacht.
  picture: fluent/peach
  like: fruit, sinaasappel, mango, appel
  en: peach
  ar: درّاق
  tr: şeftali
  uk: персик
  fa: هلو، شفتالو
  ti: ኩኽ

watermeloen:
  article: de
  plural: watermeloenen
  level: A2
  nl: "Een heel grote vrucht: groen van buiten en rood van binnen."
  example: In de zomer eten we vaak watermeloen.
  picture: fluent/watermelon
  like: fruit
  en: watermelon
  ar: بطيخ أحمر
  tr: karpuz
  uk: кавун
  fa: هندوانه، تربوز
  ti: ብርጭቕ

ananas:
  article: de
  plural: ananassen
  level: A2
  nl: Een grote vrucht, geel van binnen, met harde bladeren bovenop.
  example: Ik snijd de ananas in stukjes.
  picture: fluent/pineapple
  like: fruit
  en: pineapple
  ar: أناناس
  tr: ananas
  uk: ананас
  fa: آناناس
  ti: ኣናናስ

kiwi:
  article: de
  plural: kiwi's
  level: A2
  nl: "Een kleine vrucht: bruin met haartjes van buiten, groen van binnen."
  example: Ik eet een kiwi met een lepeltje.
  picture: fluent/kiwi-fruit
  like: fruit, kokosnoot
  en: kiwi fruit
  ar: كيوي
  tr: kivi
  uk: ківі
  fa: کیوی
  ti: ኪዊ

mango:
  article: de
  plural: mango's
  level: A2
  nl: Een zoete vrucht uit warme landen, geel van binnen, met een platte pit.
  example: Deze mango is nog niet rijp.
  like: fruit, perzik, citroen, sinaasappel
  en: mango
  ar: مانجو
  tr: mango
  uk: манго
  fa: انبه، ام
  ti: ማንጉስ

kokosnoot:
  article: de
  plural: kokosnoten
  level: A2
  nl: Een harde, bruine vrucht van een palm. Van binnen is hij wit.
  example: Ik maak de kokosnoot open met een hamer.
  picture: own/coconut-half
  like: fruit, noot
  en: coconut
  ar: جوز الهند
  tr: Hindistan cevizi
  uk: кокос
  fa: نارگیل
  ti: ኮኮናት

avocado:
  article: de
  plural: avocado's
  level: A2
  nl: Een groene, vette vrucht met een grote, ronde pit. Hij is niet zoet.
  example: Ik doe avocado op mijn brood.
  picture: fluent/avocado
  like: fruit, groente
  en: avocado
  ar: أفوكادو
  tr: avokado
  uk: авокадо
  fa: آووکادو
  ti: ኣቮካዶ

dadel:
  article: de
  plural: dadels
  level: A2
  nl: Een kleine, bruine, heel zoete vrucht van een palm.
  example: Bij de thee eten we dadels.
  picture: own/dates
  like: fruit, boon, olijf
  en: date (fruit)
  ar: تمر
  tr: hurma
  uk: фінік
  fa: خرما
  ti: ተምሪ

olijf:
  article: de
  plural: olijven
  level: A2
  nl: Een kleine, groene of zwarte vrucht. Je maakt er olie van.
  example: Ik doe olijven in de salade.
  picture: own/olive-branch
  like: fruit, groente
  en: olive
  ar: زيتون
  tr: zeytin
  uk: оливка
  fa: زیتون
  ti: ኣውሊዕ, ዘይቱን

tomaat:
  article: de
  plural: tomaten
  forms: tomaatje, tomaatjes
  level: A1
  nl: Een ronde, rode, zachte groente. Je maakt er saus of ketchup van.
  example: Ik maak soep van verse tomaten.
  picture: fluent/tomato
  like: groente, fruit, paprika
  en: tomato
  ar: بندورة، طماطم
  tr: domates
  uk: помідор
  fa: گوجه‌فرنگی، بادنجان رومی
  ti: ኮሚደረ

komkommer:
  article: de
  plural: komkommers
  level: A1
  nl: Een lange, groene groente met veel water. Je eet hem rauw.
  example: Ik snijd de komkommer in plakjes.
  picture: own/long-cucumber
  like: groente, snijden
  en: cucumber
  ar: خيار
  tr: salatalık
  uk: огірок
  fa: خیار، بادرنگ
  ti: ኩኩምበር, ኽያር

wortel:
  article: de
  plural: wortels
  forms: wortelen, worteltje, worteltjes
  cues: eten, koken, ui, soep, oranje, paard, hutspot
  level: A1
  nl: Een lange, oranje groente die in de grond groeit.
  example: Ik snijd een wortel in stukjes voor de soep.
  picture: fluent/carrot
  like: groente
  en: carrot
  ar: جزر
  tr: havuç
  uk: морква
  fa: هویج، زردک
  ti: ካሮት

ui:
  article: de
  plural: uien
  forms: uitje, uitjes
  cues: snijden, snijd, bakken, knoflook, soep, mayonaise, haring, rauw
  level: A1
  nl: Een ronde groente met laagjes. Als je hem snijdt, moet je huilen.
  example: Bak eerst de ui in de pan.
  picture: fluent/onion
  like: groente, knoflook
  en: onion
  ar: بصل
  tr: soğan
  uk: цибуля
  fa: پیاز
  ti: ሽጉርቲ

knoflook:
  article: de/het
  plural: none
  level: A2
  nl: Een witte bol met teentjes. Het ruikt sterk.
  example: Er zit veel knoflook in deze saus.
  picture: own/garlic-bulb
  like: groente, ui, kruiden
  en: garlic
  ar: ثوم
  tr: sarımsak
  uk: часник
  fa: سیر
  ti: ጻዕዳ ሽጉርቲ

aardappel:
  article: de
  plural: aardappels
  forms: aardappelen
  level: A1
  nl: Hij groeit in de grond. Je maakt er friet of puree van.
  example: Ik schil de aardappels voor het avondeten.
  picture: fluent/potato
  like: groente, friet, gember
  en: potato
  ar: بطاطا
  tr: patates
  uk: картопля
  fa: سیب‌زمینی، کچالو
  ti: ድንሽ

paprika:
  article: de
  plural: paprika's
  level: A1
  nl: Een rode, gele of groene groente die van binnen hol is.
  example: Ik snijd een rode paprika in stukjes.
  picture: own/red-bell-pepper
  like: groente, peper, pittig
  en: bell pepper
  ar: فليفلة حلوة
  tr: dolmalık biber
  uk: солодкий перець
  fa: فلفل دلمه‌ای، مرچ شیرین
  ti: ዘየቃጽል ዓቢ ጉዕ, ፐፐሮኒ

sla:
  article: de
  plural: none
  level: A1
  nl: Een krop van groene bladeren. Je eet ze rauw.
  example: Was de sla met koud water.
  like: groente, salade, spinazie
  en: lettuce
  ar: خس
  tr: marul
  uk: листовий салат
  fa: کاهو
  ti: ቈጽሊ ሰላጣ

broccoli:
  article: de
  plural: none
  level: A2
  nl: Een groene groente die op kleine boompjes lijkt.
  example: Ik kook de broccoli vijf minuten.
  picture: fluent/broccoli
  like: groente, bloemkool, boom
  en: broccoli
  ar: بروكلي
  tr: brokoli
  uk: броколі
  fa: بروکلی
  ti: ብሮኮሊ

bloemkool:
  article: de
  plural: bloemkolen
  level: A2
  nl: Een grote, witte groente met roosjes en groene bladeren eromheen.
  example: We eten bloemkool met aardappels.
  picture: own/cauliflower
  like: groente, broccoli
  en: cauliflower
  ar: قرنبيط
  tr: karnabahar
  uk: цвітна капуста
  fa: گل‌کلم، گلپی
  ti: ካቮልፍዮሪ

aubergine:
  article: de
  plural: aubergines
  level: A2
  nl: Een lange groente met een gladde, paarse schil.
  example: Ik bak de aubergine in olie.
  picture: fluent/eggplant
  like: groente
  en: aubergine, eggplant
  ar: باذنجان
  tr: patlıcan
  uk: баклажан
  fa: بادمجان، بادنجان سیاه
  ti: መለንዛኒ

maïs:
  article: de
  plural: none
  forms: mais
  level: A2
  nl: Gele korrels aan een kolf. Je kunt er popcorn van maken.
  example: Ik doe een blikje maïs in de salade.
  picture: fluent/ear-of-corn
  like: groente
  en: corn, maize
  ar: ذرة
  tr: mısır
  uk: кукурудза
  fa: ذرت، جواری
  ti: ዕፉን

boon:
  article: de
  plural: bonen
  forms: boontje, boontjes
  level: A2
  nl: Een bruin, wit of zwart zaad dat je lang kookt. Je koopt ze vaak in blik.
  example: Ik maak soep van bruine bonen.
  picture: fluent/beans
  like: groente, erwt, dadel, pinda
  en: bean
  ar: فاصولياء
  tr: fasulye
  uk: квасоля
  fa: لوبیا
  ti: ፋጆሊ, ባልደንጓ

erwt:
  article: de
  plural: erwten
  forms: erwtje, erwtjes
  level: A2
  nl: Een klein, groen bolletje uit een peul.
  example: In de winter maak ik soep van erwten.
  picture: fluent/pea-pod
  like: groente, boon
  en: pea
  ar: بازلاء
  tr: bezelye
  uk: горох
  fa: نخود سبز
  ti: ዓይኒ ዓተር

champignon:
  article: de
  plural: champignons
  level: A2
  nl: Een kleine, witte paddenstoel die je kunt eten.
  example: Ik wil een pizza met champignons.
  picture: own/button-mushroom
  like: groente
  en: mushroom
  ar: فطر
  tr: mantar
  uk: печериця
  fa: قارچ، سمارق
  ti: ቃንጥሻ

gember:
  article: de
  plural: none
  level: A2
  nl: Een lichtbruine knol met een scherpe smaak. Je kunt er thee van maken.
  example: Ik drink thee met verse gember.
  picture: fluent/ginger-root
  like: groente, kruiden, wortel
  en: ginger
  ar: زنجبيل
  tr: zencefil
  uk: імбир
  fa: زنجبیل
  ti: ጅንጅብል

pompoen:
  article: de
  plural: pompoenen
  level: A2
  nl: Een grote, ronde, oranje groente met een harde schil.
  example: In de herfst maak ik soep van pompoen.
  picture: own/pumpkin
  like: groente, paprika
  en: pumpkin
  ar: يقطين، قرع
  tr: bal kabağı
  uk: гарбуз
  fa: کدو حلوایی
  ti: ዱባ

prei:
  article: de
  plural: preien
  level: A2
  nl: Een lange groente, onder wit en boven groen. Hij smaakt naar ui.
  example: Snijd de prei in dunne ringen.
  picture: own/leek
  like: groente, ui
  en: leek
  ar: كرّاث
  tr: pırasa
  uk: цибуля-порей
  fa: تره‌فرنگی، گندنه
  ti: ፖሮ (ዓይነት ሽጉርቲ)

spinazie:
  article: de
  plural: none
  level: A2
  nl: Donkergroene blaadjes. Als je ze kookt, blijft er weinig over.
  example: We eten spinazie met een ei.
  like: groente, sla, kruiden
  en: spinach
  ar: سبانخ
  tr: ıspanak
  uk: шпинат
  fa: اسفناج، پالک
  ti: ስፒናች, ቆስጣ

kruiden:
  article: de
  plural: none
  forms: kruid
  level: A2
  nl: Blaadjes of poeders die het eten meer smaak geven, zoals peterselie.
  example: Ik doe verse kruiden in de soep.
  like: peper, gember, knoflook, plant, blad, groente
  en: herbs, spices
  ar: أعشاب، بهارات
  tr: otlar, baharat
  uk: трави, приправи
  fa: سبزی معطر، ادویه
  ti: ቀመማት

rijp:
  class: adjective
  forms: rijpe, rijper
  level: A2
  nl: Zo noem je fruit dat lang genoeg gegroeid is om te eten.
  example: De bananen zijn geel en rijp.
  like: vers, fruit
  en: ripe
  ar: ناضج
  tr: olgun
  uk: стиглий
  fa: رسیده
  ti: ብሱል
