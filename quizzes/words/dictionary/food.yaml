# Model-written. No teacher or native speaker has reviewed these words.

brood:
  article: het
  plural: broden
  level: A1
  nl: De bakker bakt het van meel. Je snijdt het in plakken.
  example: Ik koop een bruin brood bij de bakker.
  picture: fluent/bread
  like: boterham, broodje, stokbrood, croissant, bakker, lunch
  en: bread
  ar: خبز
  tr: ekmek
  uk: хліб
  fa: نان
  ti: ባኒ

boterham:
  article: de
  plural: boterhammen
  forms: boterhammetje
  level: A1
  nl: Eén plak brood. Je doet er kaas of jam op.
  example: Ik neem een boterham mee naar mijn werk.
  picture: own/bread-slice
  like: brood, broodje, hagelslag, ontbijt, lunch, eten, broodbeleg
  en: slice of bread, sandwich
  ar: شريحة خبز
  tr: ekmek dilimi
  uk: скибка хліба, бутерброд
  fa: برش نان
  ti: ቁራጽ ባኒ

broodje:
  article: het
  plural: broodjes
  level: A1
  nl: Een klein, zacht bolletje van de bakker, vaak met kaas ertussen.
  example: Mag ik een broodje met kaas?
  picture: own/filled-roll
  like: brood, boterham, stokbrood, hamburger, croissant, kaas, lunch, eten
  en: bread roll
  ar: خبزة صغيرة، سندويشة
  tr: sandviç ekmeği, sandviç
  uk: булочка
  fa: نان کوچک، ساندویچ
  ti: ንእሽቶ ባኒ, ፓኒኖ

stokbrood:
  article: het
  plural: stokbroden
  level: A2
  nl: Het is lang en dun en komt van de bakker. De buitenkant is hard.
  example: We eten stokbrood bij de soep.
  picture: fluent/baguette-bread
  like: brood, broodje, eten, lekker
  en: baguette
  ar: خبز فرنسي، باغيت
  tr: baget ekmek
  uk: багет
  fa: نان باگت
  ti: ነዊሕ ባኒ

croissant:
  article: de
  plural: croissants
  forms: croissantje
  level: A2
  nl: Een Frans broodje met veel boter, in de vorm van een halve maan.
  example: Op zondag eet ik een croissant.
  picture: fluent/croissant
  like: brood, broodje, ontbijt, eten, lekker
  en: croissant
  ar: كرواسان
  tr: kruvasan
  uk: круасан
  fa: کروسان
  ti: ክሮሳን

kaas:
  article: de
  plural: kazen
  level: A1
  nl: Het is geel en van melk gemaakt. Je eet een plakje op brood.
  example: Wil je jonge of oude kaas?
  picture: fluent/cheese-wedge
  like: broodbeleg, boter, broodje, eten, lekker
  en: cheese
  ar: جبن
  tr: peynir
  uk: сир
  fa: پنیر
  ti: ፎርማጆ

boter:
  article: de
  plural: none
  level: A1
  nl: Zacht vet van melk. Je smeert het op brood.
  example: Ik smeer boter op mijn brood.
  picture: fluent/butter
  like: kaas, eten, lekker
  en: butter
  ar: زبدة
  tr: tereyağı
  uk: вершкове масло
  fa: کره، مسکه
  ti: ጠስሚ, ቡሮ

ei:
  article: het
  plural: eieren
  forms: eitje, eitjes
  level: A1
  nl: Een kip legt het. Je kunt het koken of bakken.
  example: Ik kook een ei voor het ontbijt.
  picture: fluent/egg
  like: bakken, ontbijt, eten, lekker, kip, broodbeleg
  en: egg
  ar: بيضة
  tr: yumurta
  uk: яйце
  fa: تخم‌مرغ
  ti: እንቋቑሖ

melk:
  article: de
  plural: none
  level: A1
  nl: Een witte drank die van de koe komt.
  example: Wilt u melk in de koffie?
  picture: own/milk-and-cow-carton
  like: pak, glas, koe, yoghurt, drinken
  en: milk
  ar: حليب
  tr: süt
  uk: молоко
  fa: شیر
  ti: ጸባ

yoghurt:
  article: de
  plural: none
  level: A1
  nl: Het is wit, dik en een beetje zuur. Je eet het met een lepel.
  example: Ik eet yoghurt met fruit.
  picture: own/yoghurt-tub
  like: toetje, ijsje, melk, aardbei, ontbijt, eten
  en: yoghurt
  ar: لبن، زبادي
  tr: yoğurt
  uk: йогурт
  fa: ماست
  ti: ርግኦ

jam:
  article: de
  plural: jams
  level: A1
  nl: Fruit dat met suiker is gekookt. Je doet het op brood.
  example: Mijn dochter wil jam op haar brood.
  picture: own/jam-jar
  like: pot, aardbei, broodbeleg, zoet, eten, lekker
  en: jam
  ar: مربّى
  tr: reçel
  uk: джем, варення
  fa: مربا
  ti: ማርማላታ

honing:
  article: de
  plural: none
  level: A2
  nl: Bijen maken het. Het is zoet en het plakt.
  example: Ik drink thee met honing.
  picture: own/honey-jar
  like: pot, bij, broodbeleg, zoet, eten, lekker, jam
  en: honey
  ar: عسل
  tr: bal
  uk: мед
  fa: عسل
  ti: መዓር

pindakaas:
  article: de
  plural: none
  level: A2
  nl: Je smeert het op brood. Het is bruin en smaakt naar noten.
  example: De pot pindakaas is bijna leeg.
  picture: own/peanut-butter-jar
  like: pinda, noot, pot, broodbeleg, eten, lekker
  en: peanut butter
  ar: زبدة الفول السوداني
  tr: fıstık ezmesi
  uk: арахісова паста
  fa: کره بادام‌زمینی
  ti: ጠስሚ ፉል

hagelslag:
  article: de
  plural: none
  level: A2
  nl: Heel kleine stukjes chocola voor op brood.
  example: Ik eet een boterham met hagelslag.
  picture: own/chocolate-sprinkles
  like: chocola, boterham, brood, broodbeleg, eten, lekker
  en: chocolate sprinkles
  ar: حبيبات الشوكولاتة
  tr: granül çikolata
  uk: шоколадна посипка
  fa: خرده‌شکلات روی نان
  ti: ኣብ ባኒ ዝንስነስ ቸኮላታ

suiker:
  article: de
  plural: none
  level: A1
  nl: Witte korrels die je thee of koffie zoet maken.
  example: Ik drink koffie zonder suiker.
  picture: own/sugar-cubes
  like: zoet, ijs, zout, eten, lekker, snoep
  en: sugar
  ar: سكر
  tr: şeker
  uk: цукор
  fa: شکر، بوره
  ti: ሽኮር

zout:
  article: het
  plural: none
  cues: peper, beetje, snufje, zonder, minder, haring
  level: A1
  nl: Witte korrels voor in de soep. Het zit ook in zeewater.
  example: Er moet nog wat zout in de soep.
  picture: fluent/salt
  like: peper, suiker, meel
  en: salt
  ar: ملح
  tr: tuz
  uk: сіль
  fa: نمک
  ti: ጨው

peper:
  article: de
  plural: none
  level: A1
  nl: Zwarte korrels die het eten scherp maken.
  example: Doe wat peper en zout op het ei.
  picture: own/pepper-mill
  like: zout, kruiden, pittig
  en: pepper (spice)
  ar: فلفل أسود
  tr: karabiber
  uk: чорний перець
  fa: فلفل سیاه، مرچ سیاه
  ti: ጸሊም በርበረ

olie:
  article: de
  plural: oliën
  level: A1
  nl: Vet uit een fles. Je bakt erin of doet het op de sla.
  example: Ik bak de ui in een beetje olie.
  picture: own/oil-bottle
  like: fles, olijf
  en: oil
  ar: زيت
  tr: sıvı yağ
  uk: олія
  fa: روغن
  ti: ዘይቲ

meel:
  article: het
  plural: none
  level: A2
  nl: Poeder van graan. Je maakt er brood van.
  example: Voor pannenkoeken heb je meel nodig.
  picture: own/flour-bag
  like: pak, suiker, rijst
  en: flour
  ar: طحين
  tr: un
  uk: борошно
  fa: آرد
  ti: ሓርጭ, ፊኖ

rijst:
  article: de
  plural: none
  level: A1
  nl: Witte korrels die je in water kookt en warm eet.
  example: Vanavond eten we rijst met kip.
  picture: fluent/cooked-rice
  like: kom, maaltijd, gerecht, lekker
  en: rice
  ar: أرز
  tr: pirinç, pilav
  uk: рис
  fa: برنج
  ti: ሩዝ

pasta:
  article: de
  plural: pasta's
  level: A1
  nl: Eten van deeg uit Italië, zoals spaghetti en macaroni.
  example: Ik maak pasta met tomatensaus.
  picture: fluent/spaghetti
  like: maaltijd, avondeten, bord, gerecht, lekker
  en: pasta
  ar: معكرونة
  tr: makarna
  uk: макарони
  fa: ماکارونی
  ti: ፓስታ

soep:
  article: de
  plural: soepen
  forms: soepje
  level: A1
  nl: Warm eten met veel water. Je eet het met een lepel uit een kom.
  example: Pas op, de soep is heet.
  picture: own/soup-bowl
  like: kom, maaltijd, heet, warm, lepel, roeren, lekker
  en: soup
  ar: شوربة، حساء
  tr: çorba
  uk: суп
  fa: سوپ
  ti: መረቕ

salade:
  article: de
  plural: salades
  level: A1
  nl: Een koud gerecht van stukjes groente door elkaar.
  example: Ik maak een salade met tomaat en komkommer.
  picture: fluent/green-salad
  like: sla, groente, kom, vegetarisch, maaltijd, lekker
  en: salad
  ar: سلطة
  tr: salata
  uk: салат (страва)
  fa: سالاد
  ti: ሰላጣ

vlees:
  article: het
  plural: none
  level: A1
  nl: Eten dat van een koe of schaap komt. De slager verkoopt het.
  example: Ik eet niet elke dag vlees.
  picture: fluent/cut-of-meat
  like: kip, worst, hamburger, slager, maaltijd, gerecht, lunch, broodbeleg
  en: meat
  ar: لحم
  tr: et
  uk: м'ясо
  fa: گوشت
  ti: ስጋ

kip:
  article: de
  plural: kippen
  level: A1
  nl: Een vogel op de boerderij die eieren legt. Je kunt het vlees eten.
  example: De kip moet een uur in de oven.
  picture: fluent/poultry-leg
  like: vlees, haan, vogel, maaltijd, gerecht, avondeten, lunch
  en: chicken
  ar: دجاج
  tr: tavuk
  uk: курка
  fa: مرغ
  ti: ደርሆ

worst:
  article: de
  plural: worsten
  forms: worstje, worstjes
  level: A1
  nl: Fijn vlees in een lang, rond vel.
  example: Zit er varkensvlees in deze worst?
  picture: own/sausage
  like: vlees, broodbeleg, eten, lekker
  en: sausage
  ar: سجق، نقانق
  tr: sosis, sucuk
  uk: ковбаса
  fa: سوسیس، ساسج
  ti: ግዕዝም, ሳልሲቻ

vis:
  article: de
  plural: vissen
  forms: visje
  level: A1
  nl: Een dier met vinnen dat in het water zwemt. Je kunt het eten.
  example: Op de markt koop ik verse vis.
  picture: fluent/fish
  like: dier, garnaal, eten, lekker
  en: fish
  ar: سمك
  tr: balık
  uk: риба
  fa: ماهی
  ti: ዓሳ

garnaal:
  article: de
  plural: garnalen
  level: A2
  nl: Een klein, krom dier uit de zee. Gekookt is het roze.
  example: Ik bak de garnalen met knoflook.
  picture: fluent/shrimp
  like: vis, dier, eten, lekker
  en: shrimp, prawn
  ar: قريدس، روبيان
  tr: karides
  uk: креветка
  fa: میگو
  ti: ጋምበሪ

friet:
  article: de
  plural: none
  forms: frietje, frietjes, frieten
  level: A1
  nl: Lange stukjes aardappel, gebakken in hete olie.
  example: Op zaterdag halen we friet.
  picture: fluent/french-fries
  like: aardappel, maaltijd, gerecht, avondeten, lunch, lekker
  en: chips, French fries
  ar: بطاطا مقلية
  tr: patates kızartması
  uk: картопля фрі
  fa: سیب‌زمینی سرخ‌کرده، چپس
  ti: ዝተጠብሰ ድንሽ

pizza:
  article: de
  plural: pizza's
  level: A1
  nl: Rond, plat deeg uit de oven, met tomaat en kaas erop.
  example: Zullen we vanavond pizza bestellen?
  picture: fluent/pizza
  like: maaltijd, gerecht, avondeten, lunch, lekker
  en: pizza
  ar: بيتزا
  tr: pizza
  uk: піца
  fa: پیتزا
  ti: ፒሳ

hamburger:
  article: de
  plural: hamburgers
  level: A1
  nl: Een rond, plat stuk gehakt in een broodje.
  example: Ik neem een hamburger met friet.
  picture: fluent/hamburger
  like: broodje, vlees, maaltijd, gerecht, avondeten, lekker
  en: hamburger
  ar: همبرغر
  tr: hamburger
  uk: гамбургер
  fa: همبرگر
  ti: ሃምበርገር

pannenkoek:
  article: de
  plural: pannenkoeken
  level: A2
  nl: Hij is rond en dun. Je bakt hem van meel, melk en ei.
  example: Ik wil een pannenkoek met stroop.
  like: bord, stroopwafel, pizza, maaltijd, gerecht, lunch
  en: pancake
  ar: بان كيك، كريب
  tr: krep
  uk: млинець
  fa: پنکیک
  ti: ፓንኬክ

taart:
  article: de
  plural: taarten
  forms: taartje
  level: A1
  nl: Groot, zoet gebak voor een verjaardag. Je snijdt er punten van.
  example: Wil je een stuk taart?
  picture: fluent/shortcake
  like: toetje, verjaardag, jarig, stuk, eten, lekker
  en: cake
  ar: كعكة، كاتو
  tr: yaş pasta
  uk: торт
  fa: کیک
  ti: ቶርታ, ኬክ

koekje:
  article: het
  plural: koekjes
  forms: koek
  level: A1
  nl: Iets kleins en zoets uit de oven. Je krijgt het bij de koffie.
  example: Wilt u een koekje bij de thee?
  picture: fluent/cookie
  like: stroopwafel, zoet, eten, lekker, chocola
  en: biscuit, cookie
  ar: بسكويت
  tr: kurabiye, bisküvi
  uk: печиво
  fa: بیسکویت، کلوچه
  ti: ብሽኮቲ

stroopwafel:
  article: de
  plural: stroopwafels
  level: A2
  nl: Een ronde Nederlandse koek met ruitjes en een zoete laag in het midden.
  example: Op de markt koop ik een warme stroopwafel.
  picture: own/syrup-waffle
  like: koekje, pannenkoek, eten, lekker, snoep
  en: syrup waffle
  ar: وافل هولندي بالكراميل
  tr: karamelli Hollanda gofreti
  uk: вафля з карамеллю
  fa: وافل هلندی با شیره
  ti: ካራሜል ዘለዎ ናይ ሆላንድ ብሽኮቲ

chocola:
  article: de
  plural: none
  forms: chocolade, chocolaatje
  level: A1
  nl: Het is bruin en zoet en gemaakt van cacao. Je koopt een reep.
  example: Ik neem een stukje chocola.
  picture: fluent/chocolate-bar
  like: snoep, hagelslag, zoet, eten, lekker
  en: chocolate
  ar: شوكولاتة
  tr: çikolata
  uk: шоколад
  fa: شکلات، چاکلیت
  ti: ቸኮላታ

snoep:
  article: het/de
  plural: none
  forms: snoepje, snoepjes
  level: A1
  nl: Kleine zoete dingen van suiker, zoals drop en lolly's.
  example: Veel snoep is slecht voor je tanden.
  picture: fluent/candy
  like: chocola, zoet, eten, lekker, koekje
  en: sweets, candy
  ar: سكاكر
  tr: şekerleme
  uk: цукерки
  fa: آب‌نبات، شیرینی
  ti: ካራሜላ

ijsje:
  article: het
  plural: ijsjes
  level: A1
  nl: Het is koud en zoet. Je likt eraan in de zomer.
  example: Het is warm, dus we kopen een ijsje.
  picture: fluent/soft-ice-cream
  like: ijs, toetje, zoet, eten, lekker
  en: ice cream
  ar: بوظة، آيس كريم
  tr: dondurma
  uk: морозиво
  fa: بستنی، آیس‌کریم
  ti: ጀላቶ

pinda:
  article: de
  plural: pinda's
  level: A2
  nl: Een nootje dat onder de grond groeit. Er zitten er vaak twee in een dop.
  example: Mijn zoon mag geen pinda's eten.
  picture: fluent/peanuts
  like: noot, pindakaas, eten, lekker
  en: peanut
  ar: فول سوداني
  tr: yer fıstığı
  uk: арахіс
  fa: بادام‌زمینی، ممپلی
  ti: ፉል

noot:
  article: de
  plural: noten
  forms: nootje, nootjes
  level: A2
  nl: Een droge vrucht van een boom, met een harde dop. Je moet hem kraken.
  example: Zitten er noten in deze taart?
  picture: own/walnut-and-hazelnut
  like: pinda, kokosnoot, eten, lekker
  en: nut
  ar: مكسّرات
  tr: kabuklu yemiş
  uk: горіх
  fa: مغز (مانند گردو و بادام)
  ti: ተሪር ቅራፍ ዘለዎ ፍረ (ከም ለውዝ)

water:
  article: het
  plural: none
  level: A1
  nl: Het komt uit de kraan en heeft geen kleur. Je drinkt het.
  example: Mag ik een glas water?
  picture: own/water-glass
  like: glas, drinken, druppel, kraan, dorst
  en: water
  ar: ماء
  tr: su
  uk: вода
  fa: آب
  ti: ማይ

koffie:
  article: de
  plural: none
  level: A1
  nl: Een warme, zwarte drank van bonen.
  example: In de pauze drinken we koffie.
  picture: own/coffee-cup
  like: kopje, thee, drinken, heet, warm
  en: coffee
  ar: قهوة
  tr: kahve
  uk: кава
  fa: قهوه
  ti: ቡን

thee:
  article: de
  plural: none
  level: A1
  nl: Een warme drank van heet water en droge blaadjes.
  example: Wil je een kopje thee?
  picture: own/tea-glass
  like: kopje, glas, koffie, theepot, drinken, heet, warm
  en: tea
  ar: شاي
  tr: çay
  uk: чай
  fa: چای
  ti: ሻሂ

sap:
  article: het
  plural: sappen
  forms: sapje
  level: A1
  nl: Een drank die je uit fruit perst.
  example: Bij het ontbijt drink ik een glas sap.
  picture: own/juice-glass
  like: glas, sinaasappel, frisdrank, drinken, schenken, pak
  en: juice
  ar: عصير
  tr: meyve suyu
  uk: сік
  fa: آب‌میوه
  ti: ጽሟቕ

bier:
  article: het
  plural: bieren
  forms: biertje
  level: A1
  nl: Een gele drank met schuim en alcohol.
  example: Heeft u ook bier zonder alcohol?
  picture: fluent/beer-mug
  like: glas, drinken
  en: beer
  ar: بيرة
  tr: bira
  uk: пиво
  fa: آبجو
  ti: ቢራ

wijn:
  article: de
  plural: wijnen
  forms: wijntje
  level: A1
  nl: Een drank met alcohol, gemaakt van druiven.
  example: Wilt u rode of witte wijn?
  picture: fluent/wine-glass
  like: glas, drinken, fles, ober
  en: wine
  ar: نبيذ
  tr: şarap
  uk: вино
  fa: شراب
  ti: ነቢት, ቪኖ

frisdrank:
  article: de
  plural: frisdranken
  level: A2
  nl: Koud en zoet drinken met prik, zoals cola.
  example: In frisdrank zit vaak veel suiker.
  picture: own/soft-drinks
  like: fles, glas, sap, drinken, zoet, water
  en: soft drink
  ar: مشروب غازي
  tr: gazlı içecek
  uk: солодкий газований напій
  fa: نوشابه
  ti: ልስሉስ መስተ

ontbijt:
  article: het
  plural: ontbijten
  forms: ontbijtje
  level: A1
  nl: Het eerste eten van de dag, in de ochtend.
  example: Na het ontbijt ga ik naar school.
  like: maaltijd, eten, brood, broodje, hagelslag
  en: breakfast
  ar: فطور
  tr: kahvaltı
  uk: сніданок
  fa: صبحانه
  ti: ቁርሲ

lunch:
  article: de
  plural: lunches
  level: A1
  nl: Het eten midden op de dag.
  example: Ik neem brood mee voor de lunch.
  like: maaltijd, eten, rijst, pasta, soep, salade, hamburger
  en: lunch
  ar: غداء
  tr: öğle yemeği
  uk: обід
  fa: ناهار، نان چاشت
  ti: ምሳሕ

avondeten:
  article: het
  plural: none
  level: A1
  nl: De warme maaltijd aan het einde van de dag.
  example: Het avondeten staat om zes uur op tafel.
  like: maaltijd, eten, rijst, soep, salade, pannenkoek, vlees
  en: dinner
  ar: عشاء
  tr: akşam yemeği
  uk: вечеря
  fa: غذای شب، شام
  ti: ድራር

maaltijd:
  article: de
  plural: maaltijden
  level: A2
  nl: Het ontbijt, de lunch en het avondeten zijn er alle drie een.
  example: Ik kook elke dag een warme maaltijd.
  like: ontbijt, lunch, avondeten, eten, gerecht
  en: meal
  ar: وجبة
  tr: öğün
  uk: прийом їжі
  fa: وعده غذا
  ti: መኣዲ

toetje:
  article: het
  plural: toetjes
  level: A2
  nl: Iets zoets dat je na het warme eten neemt.
  example: Als toetje hebben we yoghurt.
  like: ijsje, yoghurt, taart, gerecht, zoet
  en: dessert
  ar: تحلية
  tr: tatlı (yemekten sonra)
  uk: десерт
  fa: دسر
  ti: ድሕሪ መግቢ ዝብላዕ ምቁር, ዶልሺ

eten:
  verb: eet, at, heeft gegeten
  forms: aten
  cues: we, wij, jullie, gaan, willen, samen, kom, mag
  level: A1
  nl: Je doet iets in je mond, kauwt en slikt het door.
  example: We eten om zes uur.
  like: proeven, maaltijd, ontbijt, lunch, avondeten
  en: to eat
  ar: يأكل
  tr: yemek yemek
  uk: їсти
  fa: خوردن
  ti: ምብላዕ

eten (voedsel):
  article: het
  plural: none
  cues: klaar, koken, kookt, kopen, koopt, bewaren, koelkast, smaakt
  level: A1
  nl: Alles wat je neemt tegen de honger, zoals brood, rijst en groente.
  example: Het eten is klaar.
  like: maaltijd, ontbijt, lunch, avondeten, gerecht, brood, rijst, pasta, soep, salade, vlees, kip, friet, pizza, hamburger, fruit, groente
  en: food
  ar: طعام
  tr: yiyecek
  uk: їжа
  fa: غذا
  ti: መግቢ

drinken:
  verb: drinkt, dronk, heeft gedronken
  forms: drink, dronken
  level: A1
  nl: Je neemt water of thee in je mond en slikt het door.
  example: Wat wil je drinken?
  like: proeven, ober, soep
  en: to drink
  ar: يشرب
  tr: içmek
  uk: пити
  fa: نوشیدن
  ti: ምስታይ

proeven:
  verb: proeft, proefde, heeft geproefd
  forms: proef, proefden
  level: A2
  nl: Je neemt een klein hapje om te weten hoe het smaakt.
  example: Mag ik een stukje kaas proeven?
  like: eten, proberen
  en: to taste
  ar: يتذوّق
  tr: tatmak
  uk: куштувати
  fa: چشیدن
  ti: ምጥዓም

honger:
  article: de
  plural: none
  level: A1
  nl: Het gevoel dat je moet eten.
  example: Ik heb honger, zullen we gaan eten?
  like: eten
  en: hunger
  ar: جوع
  tr: açlık
  uk: голод
  fa: گرسنگی
  ti: ጥሜት

dorst:
  article: de
  plural: none
  level: A1
  nl: Het gevoel dat je moet drinken.
  example: Na het sporten heb ik dorst.
  like: drinken
  en: thirst
  ar: عطش
  tr: susuzluk
  uk: спрага
  fa: تشنگی
  ti: ጽምኢ

lekker:
  class: adjective
  forms: lekkere, lekkerder, lekkerst
  level: A1
  nl: Met een goede smaak.
  example: Deze soep is erg lekker.
  like: goed, leuk, brood, boterham, broodje, yoghurt, vlees, kip
  en: tasty
  ar: لذيذ
  tr: lezzetli
  uk: смачний
  fa: خوشمزه
  ti: ጥዑም

zoet:
  class: adjective
  forms: zoete, zoeter, zoetst
  level: A1
  nl: Met de smaak van suiker of honing.
  example: Deze thee is mij te zoet.
  like: suiker, taart, stroopwafel, hagelslag
  en: sweet
  ar: حلو
  tr: tatlı
  uk: солодкий
  fa: شیرین
  ti: ምቁር

zuur:
  class: adjective
  forms: zure, zuurder, zuurst
  level: A2
  nl: Met de smaak van citroen of azijn.
  example: Die groene appel is zuur.
  like: citroen
  en: sour
  ar: حامض
  tr: ekşi
  uk: кислий
  fa: ترش
  ti: መጺጽ

pittig:
  class: adjective
  forms: pittige, pittiger, pittigst
  level: A2
  nl: Met veel peper. Het brandt in je mond.
  example: Ik houd van pittig eten.
  like: peper, heet
  en: spicy
  ar: حارّ
  tr: acı
  uk: гострий, пікантний
  fa: تند
  ti: በርበረ ዝበዝሖ, ዘቃጽል

vers:
  class: adjective
  forms: verse, verser
  level: A2
  nl: Net gemaakt, geplukt of gevangen. Niet oud en niet uit blik.
  example: Het brood is vandaag vers.
  like: nieuw, rijp
  en: fresh
  ar: طازج
  tr: taze
  uk: свіжий
  fa: تازه
  ti: ሓድሽ (ዘይሓደረ)

vegetarisch:
  class: adjective
  forms: vegetarische
  level: A2
  nl: Zonder vlees en zonder vis.
  example: Is deze soep vegetarisch?
  en: vegetarian
  ar: نباتي
  tr: vejetaryen
  uk: вегетаріанський
  fa: گیاهی، بدون گوشت
  ti: ስጋ ዘይብሉ

restaurant:
  article: het
  plural: restaurants
  level: A1
  nl: Een zaak waar een kok voor je kookt. Je eet er aan tafel.
  example: Vanavond eten we in een restaurant.
  like: café
  en: restaurant
  ar: مطعم
  tr: restoran, lokanta
  uk: ресторан
  fa: رستوران
  ti: ቤት መግቢ

café:
  article: het
  plural: cafés
  level: A1
  nl: Een zaak waar je met vrienden iets gaat drinken.
  example: We drinken koffie in een café.
  like: restaurant, menukaart
  en: café, pub
  ar: مقهى
  tr: kafe, bar
  uk: кафе, бар
  fa: کافه
  ti: ባር, ቤት ሻሂ

menukaart:
  article: de
  plural: menukaarten
  level: A2
  nl: Een lijst met het eten en de prijzen in een restaurant.
  example: Mag ik de menukaart zien?
  picture: own/menu-card
  like: restaurant, boek, bestellen, gerecht
  en: menu
  ar: قائمة الطعام
  tr: menü
  uk: меню
  fa: منو، فهرست غذا
  ti: ዝርዝር መግቢ

ober:
  article: de
  plural: obers
  level: A2
  nl: Hij brengt in een restaurant het eten naar je tafel.
  example: De ober brengt de rekening.
  picture: own/waiter
  like: restaurant, café, man, meneer, bestellen
  en: waiter
  ar: نادل
  tr: garson
  uk: офіціант
  fa: گارسون، پیشخدمت
  ti: ኣሰላፊ

bestellen:
  verb: bestelt, bestelde, heeft besteld
  forms: bestel, bestelden
  level: A1
  nl: Je zegt tegen de ober of een winkel wat ze moeten brengen.
  example: Ik wil graag een thee bestellen.
  like: kopen, vragen
  en: to order
  ar: يطلب
  tr: sipariş vermek
  uk: замовляти
  fa: سفارش دادن
  ti: ምእዛዝ

eet smakelijk:
  class: phrase
  level: A1
  nl: Dit zeg je aan tafel, voor de eerste hap.
  example: De soep is klaar, eet smakelijk!
  en: enjoy your meal
  ar: بالهناء والشفاء، صحتين
  tr: afiyet olsun
  uk: смачного
  fa: نوش جان
  ti: ጥዑም መግቢ ይግበረልኩም

broodbeleg:
  article: het
  plural: none
  forms: beleg
  level: A2
  nl: Wat je op je brood doet.
  example: Kaas is mijn favoriete broodbeleg.
  like: kaas, jam, pindakaas, hagelslag, worst, honing, boter, broodje
  en: sandwich topping
  ar: ما يوضع على الخبز
  tr: ekmek üstüne konan yiyecek
  uk: те, що кладуть на хліб
  fa: چیزی که روی نان می‌گذارند
  ti: ኣብ ባኒ ዝግበር መግቢ

gerecht:
  article: het
  plural: gerechten
  forms: wintergerecht
  cues: eten, koken, lekker, aardappelen, rijst, stamppot, restaurant, keuken, maken, ingrediënten
  level: A2
  nl: Eten dat op een vaste manier is klaargemaakt.
  example: Dit gerecht maak je met rijst en kip.
  like: maaltijd, eten, recept, avondeten, soep, salade
  en: dish, meal
  ar: طبق طعام
  tr: yemek
  uk: страва
  fa: غذا
  ti: ዓይነት መግቢ

ijs (om te eten):
  article: het
  plural: none
  cues: lekker, toetje, vanille, chocola, slagroom, bolletje, aardbei, eet, zoet
  level: A1
  nl: Een zoet, koud toetje uit de vriezer.
  example: Als toetje eten we ijs.
  like: ijsje, toetje
  en: ice cream
  ar: بوظة, آيس كريم
  tr: dondurma
  uk: морозиво
  fa: بستنی, آیسکریم
  ti: ጀላቶ

zout (smaak):
  class: adjective
  forms: zoute
  cues: zoet, smaakt, snoep, drop, erg, zuur
  level: A2
  nl: Met de smaak van zeewater.
  example: De soep is te zout.
  like: pittig
  en: salty
  ar: مالح
  tr: tuzlu
  uk: солоний
  fa: شور
  ti: ጨዋም
