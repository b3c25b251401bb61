# Model-written. No teacher or native speaker has reviewed these words.

keuken:
  article: de
  plural: keukens
  forms: keukentje
  level: A1
  nl: De plaats in huis waar je kookt.
  example: Ik sta in de keuken en maak soep.
  picture: own/kitchen-room
  like: kamer, fornuis, koelkast, oven, gootsteen, kraan, koken, kast
  en: kitchen
  ar: مطبخ
  tr: mutfak
  uk: кухня
  fa: آشپزخانه
  ti: ክሽነ

koelkast:
  article: de
  plural: koelkasten
  level: A1
  nl: Hierin blijven melk en kaas koud, maar ze worden geen ijs.
  example: De melk staat in de koelkast.
  picture: own/open-fridge
  like: vriezer, kast, apparaat
  en: fridge
  ar: برّاد، ثلاجة
  tr: buzdolabı
  uk: холодильник
  fa: یخچال
  ti: ፍሪጅ

vriezer:
  article: de
  plural: vriezers
  level: A2
  nl: Hierin wordt eten zo koud en hard als ijs. Zo blijft het lang goed.
  example: Ik bewaar het brood in de vriezer.
  picture: own/chest-freezer
  like: koelkast, vriezen, ijs, koud, apparaat, keuken
  en: freezer
  ar: مجمِّدة، فريزر
  tr: derin dondurucu
  uk: морозильник
  fa: فریزر
  ti: ፍሪዘር

oven:
  article: de
  plural: ovens
  level: A1
  nl: Een hete kast in de keuken. Je bakt er brood of taart in.
  example: De taart staat in de oven.
  picture: own/baking-oven
  like: fornuis, magnetron, bakken, apparaat, brood, koken
  en: oven
  ar: فرن
  tr: fırın
  uk: духовка
  fa: فر، داش
  ti: እቶን, ፎርኖ

magnetron:
  article: de
  plural: magnetrons
  level: A2
  nl: Een apparaat dat een bord eten heel snel warm maakt.
  example: Ik warm de soep op in de magnetron.
  picture: own/microwave-oven
  like: oven, apparaat, koken, keuken
  en: microwave
  ar: ميكروويف
  tr: mikrodalga fırın
  uk: мікрохвильовка
  fa: مایکروویو
  ti: ማይክሮዌቭ

fornuis:
  article: het
  plural: fornuizen
  level: A2
  nl: Je zet er pannen op om te koken. Het werkt op gas of stroom.
  example: De pan staat op het fornuis.
  picture: own/gas-cooker
  like: oven, gas, koken, bakken, apparaat
  en: cooker, stove
  ar: موقد الطبخ
  tr: ocak
  uk: плита
  fa: اجاق
  ti: መብሰሊ ምድጃ, ፎርኔሎ

waterkoker:
  article: de
  plural: waterkokers
  level: A2
  nl: Een kan met een stekker. Je gebruikt hem als je thee wilt maken.
  example: Zet de waterkoker maar aan voor de thee.
  picture: own/electric-kettle
  like: theepot, koken, apparaat
  en: electric kettle
  ar: غلاية كهربائية
  tr: su ısıtıcısı
  uk: електрочайник
  fa: کتری برقی، چای‌جوش برقی
  ti: መፍልሒ ማይ

kraan:
  article: de
  plural: kranen
  level: A1
  nl: Je draait hem open en dan komt er water uit.
  example: Doe de kraan goed dicht.
  picture: own/water-tap
  like: water, gootsteen, wastafel, druppel, lekkage
  en: tap
  ar: حنفية
  tr: musluk
  uk: кран
  fa: شیر آب
  ti: ቡምባ

gootsteen:
  article: de
  plural: gootstenen
  level: A2
  nl: De bak onder de kraan in de keuken.
  example: De vieze borden staan in de gootsteen.
  picture: own/kitchen-sink
  like: kraan, wastafel, afwassen, wassen
  en: kitchen sink
  ar: مجلى، حوض المطبخ
  tr: evye
  uk: кухонна мийка
  fa: سینک ظرفشویی
  ti: መሕጸቢ ኣቕሑ, ላቫንዲኖ

pan:
  article: de
  plural: pannen
  forms: pannetje
  level: A1
  nl: Hierin kook je rijst of soep. Er hoort een deksel op.
  example: Doe de aardappels in een pan met water.
  picture: own/cooking-pot
  like: koekenpan, koken, pot, keuken
  en: pot, pan
  ar: طنجرة، قِدر
  tr: tencere
  uk: каструля
  fa: قابلمه، دیگ
  ti: ድስቲ

koekenpan:
  article: de
  plural: koekenpannen
  level: A2
  nl: Hij is plat en heeft een lange steel. Je bakt er een ei in.
  example: Ik bak de vis in de koekenpan.
  picture: own/frying-pan
  like: pan, bakken, koken
  en: frying pan
  ar: مقلاة
  tr: tava
  uk: сковорода
  fa: ماهیتابه، تخم‌پزی
  ti: ባደላ

bord (eten):
  article: het
  plural: borden
  forms: bordje
  cues: eten, eet, tafel, mes, vork, lepel, soep, afwassen, leeg, keuken
  level: A1
  nl: Het is rond en plat. Aan tafel ligt je eten erop.
  example: Ik zet vier borden op tafel.
  picture: own/dinner-plate
  like: kom, afwassen
  en: plate
  ar: صحن
  tr: tabak
  uk: тарілка
  fa: بشقاب
  ti: ሸሓነ

kom:
  article: de
  plural: kommen
  forms: kommetje
  level: A2
  nl: Een rond, diep bakje voor soep of yoghurt.
  example: Wil je een kom soep?
  picture: own/empty-bowl
  like: bord, kopje, soep, roeren, pan
  en: bowl
  ar: زبدية، وعاء
  tr: kâse
  uk: миска
  fa: کاسه
  ti: ጭሖሎ

kopje:
  article: het
  plural: kopjes
  level: A1
  nl: Het heeft een oor. Je drinkt er koffie of thee uit.
  example: Ik drink een kopje koffie.
  picture: own/cup-and-saucer
  like: koffie, thee, kom, glas
  en: cup
  ar: فنجان
  tr: fincan
  uk: чашка
  fa: فنجان، پیاله
  ti: ፍንጃል, ታሳ

glas:
  article: het
  plural: glazen
  forms: glaasje
  level: A1
  nl: Je drinkt er water of sap uit. Je kunt erdoorheen kijken.
  example: Er staat een glas op tafel.
  picture: own/empty-glass
  like: water, leeg, schenken
  en: glass
  ar: كأس
  tr: bardak
  uk: склянка
  fa: لیوان، گیلاس
  ti: ብኬሪ

fles:
  article: de
  plural: flessen
  forms: flesje, flesjes
  level: A1
  nl: Hij is hoog, met een smalle hals en een dop. Er zit drinken in.
  example: Ik neem een fles water mee.
  picture: own/glass-bottle
  like: glas, wijn, bier, olie, frisdrank
  en: bottle
  ar: قنينة، زجاجة
  tr: şişe
  uk: пляшка
  fa: بطری، بوتل
  ti: ጥርሙዝ

pot:
  article: de
  plural: potten
  forms: potje, potjes
  level: A2
  nl: Hij is van glas en heeft een deksel. Er zit vaak jam in.
  example: Ik krijg deze pot niet open.
  picture: fluent/jar
  like: glas, jam, honing, pindakaas, pan, koken
  en: jar
  ar: مرطبان
  tr: kavanoz
  uk: скляна банка
  fa: شیشه دردار، مرتبان
  ti: ባራቶሎ

blik:
  article: het
  plural: blikken
  forms: blikje, blikjes
  level: A2
  nl: Een dichte verpakking van metaal, voor bonen of cola.
  example: Ik koop een blik tomaten.
  picture: fluent/canned-food
  like: tomaat, pot, soep, pak
  en: tin, can
  ar: علبة معدنية
  tr: konserve kutusu, teneke kutu
  uk: бляшанка
  fa: قوطی
  ti: ታኒካ

pak (verpakking):
  article: het
  plural: pakken
  forms: pakje, pakjes
  cues: melk, sap, rijst, suiker, koffie, yoghurt, meel, koekjes, supermarkt, liter
  level: A1
  nl: Een doos of zak van karton of papier, met melk of rijst erin.
  example: Wil je een pak melk kopen?
  picture: own/drink-carton
  like: melk, sap, yoghurt, doos, pakket
  en: carton, packet
  ar: علبة كرتون، عبوة
  tr: paket, karton kutu
  uk: пачка, пакет
  fa: پاکت، بسته
  ti: ባኮ

mes:
  article: het
  plural: messen
  forms: mesje
  level: A1
  nl: Het is scherp. Je snijdt ermee.
  example: Pas op, dit mes is scherp.
  picture: fluent/kitchen-knife
  like: snijden
  en: knife
  ar: سكين
  tr: bıçak
  uk: ніж
  fa: چاقو، کارد
  ti: ካራ

vork:
  article: de
  plural: vorken
  forms: vorkje
  level: A1
  nl: Hij heeft vier punten. Je prikt er je eten aan.
  example: Ik eet met mes en vork.
  picture: own/table-fork
  en: fork
  ar: شوكة
  tr: çatal
  uk: виделка
  fa: چنگال، پنجه
  ti: ፋርኬታ

lepel:
  article: de
  plural: lepels
  forms: lepeltje
  level: A1
  nl: Je eet er soep of yoghurt mee.
  example: Mag ik een lepel voor de soep?
  picture: fluent/spoon
  like: roeren
  en: spoon
  ar: ملعقة
  tr: kaşık
  uk: ложка
  fa: قاشق
  ti: ማንካ

theepot:
  article: de
  plural: theepotten
  level: A2
  nl: Een ronde kan met een tuit en een deksel. Je schenkt er iets warms uit.
  example: De theepot staat al op tafel.
  picture: fluent/teapot
  like: thee, waterkoker, pot, schenken
  en: teapot
  ar: إبريق شاي
  tr: demlik
  uk: заварний чайник
  fa: قوری، چاینک
  ti: በራድ

snijplank:
  article: de
  plural: snijplanken
  level: A2
  nl: Een plat stuk hout of plastic. Je maakt er groente op klein met een mes.
  example: Leg de ui op de snijplank.
  picture: own/cutting-board
  like: snijden, hout
  en: chopping board
  ar: لوح تقطيع
  tr: kesme tahtası
  uk: обробна дошка
  fa: تخته آشپزخانه
  ti: መምተሪ ጣውላ

koken:
  verb: kookt, kookte, heeft gekookt
  forms: kook, kookten
  level: A1
  nl: Je maakt warm eten klaar, vaak in een pan met heet water.
  example: Wie gaat er vanavond koken?
  picture: own/pot-on-flame
  like: bakken, pan, fornuis, soep, roeren, gas, vuur, heet, kok
  en: to cook, to boil
  ar: يطبخ، يغلي
  tr: pişirmek, kaynatmak
  uk: готувати, варити
  fa: پختن، جوشاندن
  ti: ምብሳል, ምፍላሕ

bakken:
  verb: bakt, bakte, heeft gebakken
  forms: bak, bakten
  level: A1
  nl: Je maakt eten gaar in hete olie of in de oven.
  example: Zal ik een ei voor je bakken?
  picture: fluent/cooking
  like: koken, koekenpan, pan, ei, ontbijt
  en: to fry, to bake
  ar: يقلي، يخبز
  tr: kızartmak, fırında pişirmek
  uk: смажити, пекти
  fa: سرخ کردن، در فر پختن
  ti: ምጥባስ, ምስንካት

snijden:
  verb: snijdt, sneed, heeft gesneden
  forms: snijd, snij, sneden
  level: A1
  nl: Je maakt iets in stukken met een mes.
  example: Wil jij de tomaten snijden?
  picture: own/slicing
  like: mes, snijplank, komkommer, knippen, koken
  en: to cut
  ar: يقطع
  tr: kesmek
  uk: різати
  fa: بریدن
  ti: ምምታር, ምቑራጽ

roeren:
  verb: roert, roerde, heeft geroerd
  forms: roer, roerden
  level: A2
  nl: Je draait met een lepel rondjes in de pan of in je kopje.
  example: Je moet goed in de soep roeren.
  picture: own/stirring
  like: kom, lepel, soep, koken, pan
  en: to stir
  ar: يحرّك
  tr: karıştırmak
  uk: помішувати
  fa: هم زدن
  ti: ምኹሳስ, ምሕዋስ

schenken:
  verb: schenkt, schonk, heeft geschonken
  forms: schenk, schonken
  level: A2
  nl: Je laat drinken uit een fles of kan in een glas lopen.
  example: Ik schenk het sap in een glas.
  picture: own/pouring-drink
  like: sap, glas, drinken, geven, fles
  en: to pour
  ar: يصبّ
  tr: "(bardağa) doldurmak"
  uk: наливати
  fa: ریختن
  ti: ምቕዳሕ

afwassen:
  verb: wast af, waste af, heeft afgewassen
  forms: afwas, afwast
  level: A1
  nl: Je maakt borden en pannen schoon met water en zeep.
  example: Na het eten ga ik afwassen.
  picture: own/washing-dishes
  like: wassen, schoonmaken, bord, spons, gootsteen, schoon, poetsen
  en: to wash the dishes
  ar: يغسل الصحون
  tr: bulaşık yıkamak
  uk: мити посуд
  fa: ظرف شستن
  ti: ኣቕሑ ምሕጻብ

schoonmaken:
  verb: maakt schoon, maakte schoon, heeft schoongemaakt
  forms: schoonmaak, schoonmaakt
  level: A1
  nl: Je haalt het vuil in huis weg, met een doekje en sop.
  example: Ik moet de badkamer schoonmaken.
  like: poetsen, wassen, afwassen, vegen, opruimen, schoon, schoonmaker
  en: to clean
  ar: ينظّف
  tr: temizlemek
  uk: чистити, прибирати
  fa: تمیز کردن، پاک کردن
  ti: ምጽራይ

opruimen:
  verb: ruimt op, ruimde op, heeft opgeruimd
  forms: opruim, opruimt
  level: A2
  nl: Je legt alle spullen weer op hun plaats.
  example: De kinderen moeten hun kamer opruimen.
  like: schoonmaken, schoon, bezem, stofzuiger
  en: to tidy up
  ar: يرتّب
  tr: toplamak, düzenlemek
  uk: наводити лад
  fa: مرتب کردن
  ti: ምስትኽኻል, ምጥርናፍ

wassen:
  verb: wast, waste, heeft gewassen
  forms: wasten
  level: A1
  nl: Je maakt je kleren of je handen schoon met water en zeep.
  example: Ik moet mijn kleren wassen.
  like: afwassen, schoonmaken, douchen, poetsen, wasmachine, wasmiddel
  en: to wash
  ar: يغسل
  tr: yıkamak
  uk: мити, прати
  fa: شستن
  ti: ምሕጻብ

strijken:
  verb: strijkt, streek, heeft gestreken
  forms: strijk, streken
  level: A2
  nl: Je maakt kleren glad met een heet apparaat.
  example: Ik moet mijn overhemd nog strijken.
  picture: own/ironing
  like: strijkijzer, T-shirt, huishouden
  en: to iron
  ar: يكوي
  tr: ütülemek
  uk: прасувати
  fa: اتو کردن
  ti: ምስትራር

vegen:
  verb: veegt, veegde, heeft geveegd
  forms: veeg, veegden
  level: A2
  nl: Je maakt de vloer schoon met een bezem.
  example: Ik veeg de bladeren van de stoep.
  picture: own/person-sweeping
  like: bezem, schoonmaken, schoonmaker, opruimen
  en: to sweep
  ar: يكنس
  tr: süpürmek
  uk: підмітати
  fa: جارو کردن
  ti: ምኹስታር

stofzuiger:
  article: de
  plural: stofzuigers
  level: A2
  nl: Een apparaat met een slang. Het haalt het vuil van de vloer.
  example: De stofzuiger maakt veel lawaai.
  picture: own/vacuum-cleaner
  like: schoonmaken, apparaat, huishouden, vegen
  en: vacuum cleaner
  ar: مكنسة كهربائية
  tr: elektrikli süpürge
  uk: пилосос
  fa: جاروبرقی
  ti: ናይ ኤለክትሪክ መኾስተር

wasmachine:
  article: de
  plural: wasmachines
  level: A1
  nl: Een apparaat dat je kleren schoon maakt.
  example: De handdoeken zitten in de wasmachine.
  picture: own/washing-machine
  like: wassen, apparaat, huishouden, schoonmaken
  en: washing machine
  ar: غسالة
  tr: çamaşır makinesi
  uk: пральна машина
  fa: ماشین لباسشویی
  ti: መሕጸቢት ክዳን ማሽን

strijkijzer:
  article: het
  plural: strijkijzers
  level: A2
  nl: Een heet apparaat dat je kleren glad maakt.
  example: Pas op, het strijkijzer is nog heet.
  picture: own/clothes-iron
  like: strijken, apparaat, huishouden
  en: iron (for clothes)
  ar: مكواة
  tr: ütü
  uk: праска
  fa: اتو
  ti: ፌሮ, መስተራረሪ

bezem:
  article: de
  plural: bezems
  level: A2
  nl: Een lange stok met een borstel. Je veegt ermee.
  example: De bezem staat in de schuur.
  picture: fluent/broom
  like: vegen, schoonmaken, kwast, huishouden
  en: broom
  ar: مكنسة
  tr: süpürge
  uk: мітла
  fa: جارو
  ti: መኾስተር

emmer:
  article: de
  plural: emmers
  level: A2
  nl: Een diepe bak met een hengsel. Je draagt er water in.
  example: Ik vul de emmer met warm water.
  picture: fluent/bucket
  like: schoonmaken, vuilnisbak
  en: bucket
  ar: دلو، سطل
  tr: kova
  uk: відро
  fa: سطل
  ti: መገለል, ሰንኬሎ

spons:
  article: de
  plural: sponzen
  forms: sponsje, sponsen
  level: A2
  nl: Een zacht ding met gaatjes dat water opneemt. Je maakt ermee schoon.
  example: Ik maak de pan schoon met een spons.
  picture: fluent/sponge
  like: afwassen, schoonmaken, kaas, wassen
  en: sponge
  ar: إسفنجة
  tr: sünger
  uk: губка
  fa: اسفنج
  ti: ሰፍነግ

vuilnisbak:
  article: de
  plural: vuilnisbakken
  level: A1
  nl: Hierin gooi je afval. Hij staat in de keuken en heeft een deksel.
  example: Gooi de schillen in de vuilnisbak.
  picture: own/pedal-bin
  like: container, afval, vuilniszak, weggooien, emmer, gft
  en: rubbish bin
  ar: سلة القمامة
  tr: çöp kutusu
  uk: смітник
  fa: سطل زباله
  ti: እንዳ ጎሓፍ

vuilniszak:
  article: de
  plural: vuilniszakken
  level: A2
  nl: Hij is van dun plastic. Je doet er afval in en knoopt hem dicht.
  example: Ik breng de vuilniszak naar de container.
  picture: own/rubbish-bag
  like: afval, vuilnisbak, weggooien, plastic
  en: rubbish bag
  ar: كيس قمامة
  tr: çöp torbası
  uk: пакет для сміття
  fa: کیسه زباله
  ti: ፌስታል ጎሓፍ

wasmiddel:
  article: het
  plural: wasmiddelen
  level: A2
  nl: Zeep voor je kleren. Je doet het in de machine.
  example: Dit wasmiddel is voor witte kleren.
  picture: own/laundry-detergent
  like: zeep, wassen, fles, shampoo, schoonmaken
  en: laundry detergent
  ar: مسحوق الغسيل، سائل الغسيل
  tr: çamaşır deterjanı
  uk: засіб для прання
  fa: مواد لباسشویی
  ti: ሳሙና ክዳን, ኦሞ

schoon:
  class: adjective
  forms: schone, schoner, schoonst
  level: A1
  nl: Zonder vuil of vlekken.
  example: De keuken is weer schoon.
  like: schoonmaken, wassen, vegen
  en: clean
  ar: نظيف
  tr: temiz
  uk: чистий
  fa: تمیز، پاک
  ti: ጽሩይ

vies:
  class: adjective
  forms: vieze, viezer, viest
  level: A1
  nl: Met vuil of vlekken. Je zegt het ook van eten dat niet lekker is.
  example: Mijn schoenen zijn vies.
  like: vuilnisbak, vuilniszak, afwassen
  en: dirty
  ar: وسخ
  tr: kirli
  uk: брудний
  fa: کثیف
  ti: ረሳሕ

huishouden:
  article: het
  plural: none
  cues: doen, doet, hulp, helpen, schoonmaken, koken, wassen, taken, verdelen
  level: A2
  nl: Het werk in huis, zoals koken, wassen en schoonmaken.
  example: Wij doen samen het huishouden.
  like: schoonmaken, opruimen, afwassen, wassen, vegen, koken
  en: housework
  ar: أعمال المنزل
  tr: ev işleri
  uk: хатня робота
  fa: کار خانه
  ti: ስራሕ ገዛ

ingrediënt:
  article: het
  plural: ingrediënten
  level: A2
  nl: Iets wat in het eten gaat als je kookt.
  example: Meel is het belangrijkste ingrediënt van brood.
  like: kruiden, recept
  en: ingredient
  ar: مكوّن
  tr: malzeme
  uk: інгредієнт
  fa: مواد لازم غذا
  ti: ንመግቢ ዘድሊ ነገር

recept (koken):
  article: het
  plural: recepten
  cues: koken, bakken, soep, taart, gerecht, ingrediënten, lekker, oven, kookboek, gram
  level: A2
  nl: Een tekst die zegt hoe je iets kookt of bakt.
  example: Mag ik het recept van deze soep?
  like: gerecht, koken
  en: recipe
  ar: وصفة طبخ
  tr: yemek tarifi
  uk: кулінарний рецепт
  fa: دستور پخت
  ti: ኣሰራርሓ መግቢ

laagje:
  article: het
  plural: laagjes
  forms: lagen, elke laag
  cues: taart, bakt, stroop, verf, dunne, dikke, suiker, sneeuw
  level: B1
  nl: Iets plats dat op of tussen iets anders ligt.
  example: Op de taart zit een laagje chocola.
  like: stuk
  en: layer
  ar: طبقة
  tr: kat, tabaka
  uk: шар
  fa: لایه
  ti: ቀጸላ
