# Model-written. No teacher or native speaker has reviewed these words.

natuur:
  article: de
  plural: none
  level: A2
  nl: Alles buiten wat mensen niet hebben gemaakt, zoals bossen en dieren.
  example: Ik wandel graag in de natuur.
  like: milieu, bos, strand, zand, aarde, dier
  en: nature
  ar: طبيعة
  tr: doğa
  uk: природа
  fa: طبیعت
  ti: ተፈጥሮ

boom:
  article: de
  plural: bomen
  forms: boompje
  level: A1
  nl: Een heel grote plant met een stam en takken.
  example: Voor ons huis staat een hoge boom.
  picture: fluent/deciduous-tree
  like: plant, natuur, bos, blad, meer, rivier
  en: tree
  ar: شجرة
  tr: ağaç
  uk: дерево
  fa: درخت
  ti: ገረብ, ኦም

bloem:
  article: de
  plural: bloemen
  forms: bloemetje
  level: A1
  nl: Het deel van een plant met mooie kleuren. Je zet het in een vaas.
  example: Deze bloem ruikt lekker.
  picture: fluent/blossom
  like: tulp, roos, zonnebloem, plant, boeket, lente, natuur
  en: flower
  ar: زهرة
  tr: çiçek
  uk: квітка
  fa: گل
  ti: ዕምባባ

tulp:
  article: de
  plural: tulpen
  level: A2
  nl: Een bekende Nederlandse bloem. Hij groeit in de lente uit een bol.
  example: De tulp is een bekende bloem uit Nederland.
  picture: fluent/tulip
  like: bloem, plant, lente, roos, natuur
  en: tulip
  ar: زهرة التوليب
  tr: lale
  uk: тюльпан
  fa: گل لاله
  ti: ቱሊፕ

roos:
  article: de
  plural: rozen
  forms: roosje
  level: A2
  nl: Een bloem met scherpe punten aan de steel. Een rode betekent liefde.
  example: Ik geef mijn vrouw een rode roos.
  picture: fluent/rose
  like: bloem, plant, tulp, natuur
  en: rose
  ar: وردة
  tr: gül
  uk: троянда
  fa: گل رز, گل گلاب
  ti: ጽጌረዳ

zonnebloem:
  article: de
  plural: zonnebloemen
  level: A2
  nl: Een hoge, gele plant. Van de pitten maak je olie.
  example: De zonnebloem in onze tuin is heel hoog.
  picture: fluent/sunflower
  like: bloem, plant, zomer, natuur
  en: sunflower
  ar: عباد الشمس
  tr: ayçiçeği
  uk: соняшник
  fa: گل آفتاب‌گردان
  ti: ሱፍ

plant:
  article: de
  plural: planten
  forms: plantje
  level: A1
  nl: Iets groens dat groeit, in de tuin of in een pot.
  example: Ik geef de plant elke week water.
  picture: fluent/potted-plant
  like: bloem, blad, groeien, pot, kruiden, boom, natuur
  en: plant
  ar: نبتة
  tr: bitki
  uk: рослина
  fa: گیاه
  ti: ተኽሊ

blad:
  article: het
  plural: bladeren
  forms: blaadje, blaadjes
  cues: boom, bomen, tak, plant, herfst, groen, waterplant
  level: A2
  nl: Het is groen en plat en zit aan een tak.
  example: Er valt een blad van de boom.
  picture: own/green-leaf
  like: plant, natuur, groen, spinazie, kruiden, bloem
  en: leaf
  ar: ورقة شجر
  tr: yaprak
  uk: листок
  fa: برگ
  ti: ቆጽሊ

gras:
  article: het
  plural: none
  level: A1
  nl: Het is groen en groeit laag op de grond. Koeien eten het.
  example: We zitten in het park op het gras.
  picture: own/grass-blades
  like: plant, weiland, natuur, groen, rivier
  en: grass
  ar: عشب
  tr: çimen
  uk: трава
  fa: علف, سبزه
  ti: ሳዕሪ

bos:
  article: het
  plural: bossen
  level: A1
  nl: Een groot gebied met heel veel bomen.
  example: Op zondag wandelen we in het bos.
  picture: own/forest-trees
  like: boom, natuur, park, meer
  en: forest
  ar: غابة
  tr: orman
  uk: ліс
  fa: جنگل
  ti: ዱር, ጫካ

berg:
  article: de
  plural: bergen
  level: A1
  nl: Een heel hoog stuk land. Op de top ligt soms sneeuw.
  example: Mijn dorp ligt op een berg.
  picture: fluent/mountain
  like: heuvel, natuur, hoog
  en: mountain
  ar: جبل
  tr: dağ
  uk: гора
  fa: کوه
  ti: እምባ, ጎቦ

zee:
  article: de
  plural: zeeën
  level: A1
  nl: Heel veel zout water met golven.
  example: In de zomer zwemmen we in de zee.
  picture: own/open-sea
  like: water, meer, kust, strand, natuur, rivier
  en: sea
  ar: بحر
  tr: deniz
  uk: море
  fa: دریا, بحر
  ti: ባሕሪ

strand:
  article: het
  plural: stranden
  level: A1
  nl: De plek met zand naast de zee.
  example: Bij mooi weer gaan we naar het strand.
  picture: fluent/beach-with-umbrella
  like: zee, zand, kust, zomer, vakantie, paraplu, duin
  en: beach
  ar: شاطئ
  tr: plaj
  uk: пляж
  fa: ساحل
  ti: ገምገም ባሕሪ

meer (water):
  article: het
  plural: meren
  forms: meertje
  cues: water, zwemmen, varen, boot, vissen, diep, oever, zeilen, eiland
  level: A2
  nl: Een groot stuk zoet water met land eromheen.
  example: We varen met een boot op het meer.
  picture: own/lake-shore
  like: water, zee, natuur, park, gras
  en: lake
  ar: بحيرة
  tr: göl
  uk: озеро
  fa: دریاچه, جهیل
  ti: ቀላይ

zand:
  article: het
  plural: none
  level: A2
  nl: Heel kleine, gele korrels. Ze liggen op het strand.
  example: Er zit zand in mijn schoenen.
  picture: own/sand-heap
  like: strand, duin, aarde, berg, heuvel
  en: sand
  ar: رمل
  tr: kum
  uk: пісок
  fa: شن, ریگ
  ti: ሑጻ

vuur:
  article: het
  plural: vuren
  forms: vuurtje
  level: A2
  nl: Hete vlammen. Je kunt er buiten op koken.
  example: We zitten samen bij het vuur.
  picture: fluent/fire
  like: brand, heet, warm, gas
  en: fire
  ar: نار
  tr: ateş
  uk: вогонь
  fa: آتش
  ti: ሓዊ

aarde:
  article: de
  plural: none
  level: A2
  nl: De planeet waarop wij leven.
  example: De aarde draait om de zon.
  picture: fluent/globe-showing-europe-africa
  like: wereld, landkaart, Europa, land, milieu
  en: Earth
  ar: الأرض
  tr: Dünya, yerküre
  uk: Земля
  fa: زمین
  ti: መሬት, ምድሪ

milieu:
  article: het
  plural: none
  level: B1
  nl: De lucht, het water en de grond om ons heen. Die moeten schoon blijven.
  example: Afval scheiden is goed voor het milieu.
  like: natuur, aarde, bos
  en: environment
  ar: بيئة
  tr: çevre
  uk: довкілля
  fa: محیط زیست
  ti: ከባቢ

groeien:
  verb: groeit, groeide, is gegroeid
  forms: groei, groeiden
  level: A2
  nl: Groter worden, zoals een kind of een plant.
  example: In onze tuin groeien tomaten.
  picture: own/plant-growing
  like: plant, blad, groot, natuur, lente, gras, bloem
  en: to grow
  ar: ينمو
  tr: büyümek
  uk: рости
  fa: رشد کردن
  ti: ዓበየ

dier:
  article: het
  plural: dieren
  forms: diertje
  level: A1
  nl: Het leeft en beweegt, maar is geen mens. Bijvoorbeeld een koe of een aap.
  example: Welk dier vind jij het leukst?
  like: huisdier, hond, kat, konijn, muis, koe, paard, schaap, geit, varken, ezel, haan, eend, gans, zwaan, duif, uil, vogel, kikker, bij, vlieg, mug, spin, mier, vlinder, slak, egel, eekhoorn, vos, wolf, hert, zeehond, leeuw, olifant, aap, beer, kameel, giraf, slang, schildpad, kip, vis
  en: animal
  ar: حيوان
  tr: hayvan
  uk: тварина
  fa: حیوان
  ti: እንስሳ

huisdier:
  article: het
  plural: huisdieren
  level: A2
  nl: Het woont bij mensen, zoals een hond, een kat of een konijn.
  example: Mag ik in deze woning een huisdier hebben?
  like: dier, hond, kat, konijn, vogel, muis, schildpad, vis
  en: pet
  ar: حيوان أليف
  tr: evcil hayvan
  uk: домашня тварина
  fa: حیوان خانگی
  ti: እንስሳ ገዛ

hond:
  article: de
  plural: honden
  forms: hondje
  level: A1
  nl: Een huisdier dat blaft.
  example: Ik wandel elke ochtend met de hond.
  picture: fluent/dog
  like: dier, huisdier, vos
  en: dog
  ar: كلب
  tr: köpek
  uk: собака
  fa: سگ
  ti: ከልቢ

kat:
  article: de
  plural: katten
  forms: katje
  level: A1
  nl: Een huisdier dat miauwt en muizen vangt.
  example: De kat slaapt op de bank.
  picture: fluent/cat
  like: dier, huisdier
  en: cat
  ar: قطة
  tr: kedi
  uk: кіт, кішка
  fa: گربه, پشک
  ti: ድሙ

konijn:
  article: het
  plural: konijnen
  forms: konijntje
  level: A2
  nl: Een klein, zacht dier met lange oren.
  example: Het konijn eet een wortel.
  picture: fluent/rabbit
  like: dier, huisdier
  en: rabbit
  ar: أرنب
  tr: tavşan
  uk: кролик
  fa: خرگوش
  ti: ማንቲለ

muis (dier):
  article: de
  plural: muizen
  forms: muisje
  cues: kat, kaas, staart, vangen, keuken, schuur, dier, loopt, piept
  level: A2
  nl: Een heel klein, grijs dier met een lange staart. Katten vangen het.
  example: Er loopt een muis door de keuken.
  picture: fluent/mouse
  like: dier, huisdier
  en: mouse
  ar: فأر
  tr: fare
  uk: миша
  fa: موش
  ti: ኣንጭዋ

koe:
  article: de
  plural: koeien
  level: A1
  nl: Een groot dier op de boerderij. Het geeft melk en zegt boe.
  example: De koe staat in het weiland.
  picture: fluent/cow
  like: dier
  en: cow
  ar: بقرة
  tr: inek
  uk: корова
  fa: گاو
  ti: ላም

paard:
  article: het
  plural: paarden
  forms: paardje
  level: A1
  nl: Een groot dier dat hard kan rennen. Je kunt op zijn rug rijden.
  example: Mijn dochter rijdt graag op een paard.
  picture: fluent/horse
  like: dier, ezel, huisdier
  en: horse
  ar: حصان
  tr: at
  uk: кінь
  fa: اسب
  ti: ፈረስ

schaap:
  article: het
  plural: schapen
  forms: schaapje
  level: A1
  nl: Een dier dat wol geeft.
  example: Op de dijk loopt een schaap.
  picture: fluent/ewe
  like: dier, geit
  en: sheep
  ar: خروف
  tr: koyun
  uk: вівця
  fa: گوسفند
  ti: በጊዕ

geit:
  article: de
  plural: geiten
  forms: geitje
  level: A2
  nl: Een dier met hoorns en een baardje. Het geeft melk en klimt graag.
  example: Deze kaas is gemaakt van de melk van een geit.
  picture: fluent/goat
  like: dier, schaap, hert, huisdier
  en: goat
  ar: ماعز
  tr: keçi
  uk: коза
  fa: بز
  ti: ጤል

varken:
  article: het
  plural: varkens
  level: A2
  nl: Een dik, roze dier met een platte neus.
  example: Ham is vlees van een varken.
  picture: fluent/pig
  like: dier
  en: pig
  ar: خنزير
  tr: domuz
  uk: свиня
  fa: خوک
  ti: ሓሰማ

ezel:
  article: de
  plural: ezels
  level: A2
  nl: Een grijs dier met lange oren. Het lijkt op een klein paard.
  example: De ezel draagt twee zware zakken.
  picture: fluent/donkey
  like: dier, paard
  en: donkey
  ar: حمار
  tr: eşek
  uk: осел
  fa: الاغ, خر
  ti: ኣድጊ

haan:
  article: de
  plural: hanen
  level: A2
  nl: Het mannetje van de kip.
  example: De haan maakt ons vroeg wakker.
  picture: fluent/rooster
  like: dier, vogel, kip
  en: rooster
  ar: ديك
  tr: horoz
  uk: півень
  fa: خروس
  ti: ኩኩናይ

eend:
  article: de
  plural: eenden
  forms: eendje, eendjes
  level: A2
  nl: Een vogel met korte poten die in de sloot zwemt en kwaakt.
  example: Er zwemt een eend in de gracht.
  picture: fluent/duck
  like: dier, vogel, gans
  en: duck
  ar: بطة
  tr: ördek
  uk: качка
  fa: مرغابی, اردک
  ti: ደርሆ ማይ

gans:
  article: de
  plural: ganzen
  level: A2
  nl: Een watervogel die veel gras eet. Groter dan een eend, kleiner dan een zwaan.
  example: De gans eet gras in het weiland.
  like: dier, vogel, eend, zwaan
  en: goose
  ar: إوزة
  tr: kaz
  uk: гуска
  fa: غاز, قاز
  ti: ዓዓ, ዓባይ ደርሆ ማይ

zwaan:
  article: de
  plural: zwanen
  level: A2
  nl: Een grote, witte watervogel met een heel lange nek.
  example: Op het meer zwemt een witte zwaan.
  picture: fluent/swan
  like: dier, vogel, gans, eend
  en: swan
  ar: بجعة
  tr: kuğu
  uk: лебідь
  fa: قو
  ti: ስዋን (ጻዕዳ ዑፍ ማይ)

duif:
  article: de
  plural: duiven
  level: A2
  nl: Een grijze vogel die je veel op pleinen in de stad ziet.
  example: Er zit een duif op ons balkon.
  picture: own/city-pigeon
  like: dier, vogel, huisdier
  en: pigeon, dove
  ar: حمامة
  tr: güvercin
  uk: голуб
  fa: کبوتر
  ti: ርግቢት

uil:
  article: de
  plural: uilen
  level: A2
  nl: Een vogel met grote ogen. Hij is 's nachts wakker.
  example: In het bos hoor ik een uil.
  picture: fluent/owl
  like: dier, vogel
  en: owl
  ar: بومة
  tr: baykuş
  uk: сова
  fa: جغد
  ti: ጉንጓ

vogel:
  article: de
  plural: vogels
  forms: vogeltje
  level: A1
  nl: Een dier met veren en twee vleugels.
  example: Er zingt een vogel in de boom.
  picture: fluent/bird
  like: dier, huisdier, duif, uil, eend, gans, zwaan, haan, kip
  en: bird
  ar: طائر
  tr: kuş
  uk: птах
  fa: پرنده
  ti: ዑፍ

kikker:
  article: de
  plural: kikkers
  level: A2
  nl: Een klein, groen dier dat springt en bij het water leeft.
  example: De kikker springt in de sloot.
  picture: fluent/frog
  like: dier
  en: frog
  ar: ضفدع
  tr: kurbağa
  uk: жаба
  fa: قورباغه, بقه
  ti: እንቁርዖብ

bij (insect):
  article: de
  plural: bijen
  cues: honing, bloem, steekt, gestoken, zoemt, insect, wesp, imker
  level: A2
  nl: Een klein dier dat vliegt en honing maakt.
  example: Er zit een bij op de bloem.
  picture: fluent/honeybee
  like: dier, vlieg, honing
  en: bee
  ar: نحلة
  tr: arı
  uk: бджола
  fa: زنبور عسل
  ti: ንህቢ

vlieg:
  article: de
  plural: vliegen
  forms: vliegje
  level: A2
  nl: Een zwart diertje met vleugels. Het gaat graag op je eten zitten.
  example: Er zit een vlieg op mijn brood.
  picture: fluent/fly
  like: dier, mug, bij, mier
  en: fly
  ar: ذبابة
  tr: sinek
  uk: муха
  fa: مگس
  ti: ሃመማ

mug:
  article: de
  plural: muggen
  level: A2
  nl: Een diertje met vleugels dat 's nachts prikt. Daarna heb je jeuk.
  example: Ik kan niet slapen door die mug.
  picture: fluent/mosquito
  like: dier, vlieg, bij
  en: mosquito
  ar: بعوضة
  tr: sivrisinek
  uk: комар
  fa: پشه
  ti: ጣንጡ

spin:
  article: de
  plural: spinnen
  forms: spinnetje
  level: A2
  nl: Een diertje met acht poten. Het maakt een web.
  example: Er zit een spin in de badkamer.
  picture: fluent/spider
  like: dier
  en: spider
  ar: عنكبوت
  tr: örümcek
  uk: павук
  fa: عنکبوت
  ti: ሳሬት

mier:
  article: de
  plural: mieren
  level: A2
  nl: Een heel klein diertje met zes poten. Je ziet er vaak veel in een rij lopen.
  example: Er loopt een mier over de tafel.
  picture: fluent/ant
  like: dier, spin, mug
  en: ant
  ar: نملة
  tr: karınca
  uk: мураха
  fa: مورچه
  ti: ጻጸ

vlinder:
  article: de
  plural: vlinders
  level: A2
  nl: Een diertje met grote vleugels in mooie kleuren.
  example: Er vliegt een vlinder door de tuin.
  picture: fluent/butterfly
  like: dier
  en: butterfly
  ar: فراشة
  tr: kelebek
  uk: метелик
  fa: پروانه
  ti: ጽምብላሊዕ

slak:
  article: de
  plural: slakken
  level: A2
  nl: Een heel langzaam diertje zonder poten, vaak met een huisje.
  example: Een slak eet van de sla.
  picture: fluent/snail
  like: dier, langzaam, schildpad
  en: snail
  ar: حلزون
  tr: salyangoz
  uk: равлик
  fa: حلزون
  ti: ኣረነ

egel:
  article: de
  plural: egels
  level: A2
  nl: Een klein, bruin dier met stekels op zijn rug.
  example: Er slaapt een egel onder de bladeren.
  picture: fluent/hedgehog
  like: dier, muis
  en: hedgehog
  ar: قنفذ
  tr: kirpi
  uk: їжак
  fa: جوجه‌تیغی, خارپشت
  ti: ቅንፍዝ

eekhoorn:
  article: de
  plural: eekhoorns
  level: A2
  nl: Een klein dier met een dikke staart. Het klimt in bomen en eet noten.
  example: De eekhoorn klimt snel in de boom.
  picture: fluent/chipmunk
  like: dier, muis
  en: squirrel
  ar: سنجاب
  tr: sincap
  uk: білка
  fa: سنجاب
  ti: ምጹጽላይ

vos:
  article: de
  plural: vossen
  level: A2
  nl: Een wild, roodbruin dier met een dikke staart. Het vangt soms kippen.
  example: In de duinen woont een vos.
  picture: fluent/fox
  like: dier, wolf, kat
  en: fox
  ar: ثعلب
  tr: tilki
  uk: лисиця
  fa: روباه
  ti: ወኻርያ

wolf:
  article: de
  plural: wolven
  level: A2
  nl: Een wild dier dat lijkt op een grote, grijze hond.
  example: De wolf leeft weer in Nederland.
  picture: fluent/wolf
  like: dier, hond, vos
  en: wolf
  ar: ذئب
  tr: kurt
  uk: вовк
  fa: گرگ
  ti: ተኹላ

hert:
  article: het
  plural: herten
  forms: hertje
  level: A2
  nl: Een bruin dier in het bos. Het mannetje heeft hoorns die op takken lijken.
  example: We zien een hert tussen de bomen.
  picture: fluent/deer
  like: dier
  en: deer
  ar: أيل, غزال
  tr: geyik
  uk: олень
  fa: گوزن
  ti: ዓጋዜን

zeehond:
  article: de
  plural: zeehonden
  level: A2
  nl: Een grijs dier met een snor. Het zwemt, eet vis en rust op het zand.
  example: Er ligt een zeehond op het strand.
  picture: fluent/seal
  like: dier, hond
  en: seal
  ar: فقمة
  tr: fok
  uk: тюлень
  fa: فوک دریایی
  ti: ከልቢ ባሕሪ

leeuw:
  article: de
  plural: leeuwen
  level: A2
  nl: Een grote, wilde kat. Hij heet de koning van de dieren.
  example: De leeuw slaapt in de zon.
  picture: fluent/lion
  like: dier, kat
  en: lion
  ar: أسد
  tr: aslan
  uk: лев
  fa: شیر (حیوان)
  ti: ኣንበሳ

olifant:
  article: de
  plural: olifanten
  level: A2
  nl: Een heel groot, grijs dier met een lange neus.
  example: In de dierentuin zien we een olifant.
  picture: fluent/elephant
  like: dier
  en: elephant
  ar: فيل
  tr: fil
  uk: слон
  fa: فیل
  ti: ሓርማዝ

aap:
  article: de
  plural: apen
  forms: aapje
  level: A2
  nl: Een dier met handen. Het klimt in bomen en eet graag bananen.
  example: De aap hangt aan een tak.
  picture: fluent/monkey
  like: dier
  en: monkey
  ar: قرد
  tr: maymun
  uk: мавпа
  fa: میمون
  ti: ህበይ

beer:
  article: de
  plural: beren
  forms: beertje
  level: A2
  nl: Een groot, sterk, bruin dier. Het houdt van honing.
  example: Een beer slaapt de hele winter.
  picture: fluent/bear
  like: dier, knuffel
  en: bear
  ar: دب
  tr: ayı
  uk: ведмідь
  fa: خرس
  ti: ድቢ

kameel:
  article: de
  plural: kamelen
  level: A2
  nl: Een groot dier met bulten op zijn rug. Het leeft in de woestijn.
  example: Een kameel kan lang zonder water.
  picture: fluent/camel
  like: dier
  en: camel
  ar: جمل
  tr: deve
  uk: верблюд
  fa: شتر
  ti: ገመል

giraf:
  article: de
  plural: giraffen
  forms: giraffe, giraffes
  level: A2
  nl: Een heel hoog dier met vlekken en een lange nek.
  example: De giraf eet bladeren uit de boom.
  picture: fluent/giraffe
  like: dier
  en: giraffe
  ar: زرافة
  tr: zürafa
  uk: жирафа
  fa: زرافه
  ti: ዘራፍ

slang:
  article: de
  plural: slangen
  cues: dier, giftig, bijt, gebeten, kruipt, dierentuin
  level: A2
  nl: Een lang, dun dier zonder poten. Het is soms giftig.
  example: Er ligt een slang in het gras.
  picture: fluent/snake
  like: dier, giftig
  en: snake
  ar: أفعى
  tr: yılan
  uk: змія
  fa: مار
  ti: ተመን

schildpad:
  article: de
  plural: schildpadden
  level: A2
  nl: Een langzaam dier met vier poten en een harde, ronde rug.
  example: Een schildpad kan heel oud worden.
  picture: fluent/turtle
  like: dier, huisdier, langzaam
  en: turtle, tortoise
  ar: سلحفاة
  tr: kaplumbağa
  uk: черепаха
  fa: لاک‌پشت, سنگ‌پشت
  ti: ጎብየ

veer:
  article: de
  plural: veren
  forms: veertje
  level: A2
  nl: Het is licht en zacht. Een vogel heeft er heel veel op zijn lichaam.
  example: Ik vind een veer van een duif.
  picture: fluent/feather
  like: licht, blad, zacht, vogel
  en: feather
  ar: ريشة
  tr: kuş tüyü
  uk: пір'їна
  fa: پر
  ti: ክንቲት

nest:
  article: het
  plural: nesten
  forms: nestje
  level: A2
  nl: De plek waar een vogel eieren legt.
  example: De vogel bouwt een nest in de boom.
  picture: fluent/nest-with-eggs
  like: ei, natuur, vogel
  en: nest
  ar: عش
  tr: yuva
  uk: гніздо
  fa: لانه, آشیانه
  ti: ሰፈር ዑፍ

boerderij:
  article: de
  plural: boerderijen
  level: A2
  nl: Het huis en het bedrijf van een boer.
  example: Op de boerderij zijn koeien en kippen.
  picture: own/farm
  like: boer, schuur, platteland, huis, tractor, dorp, gebouw, woning, weiland, koe, dier
  en: farm
  ar: مزرعة
  tr: çiftlik
  uk: ферма
  fa: مزرعه
  ti: ሕርሻ

heuvel:
  article: de
  plural: heuvels
  level: A2
  nl: Een kleine berg.
  example: We fietsen langzaam de heuvel op.
  picture: own/green-hill
  like: berg, duin, dijk, weiland, gras, natuur, platteland, boom
  en: hill
  ar: تلّة
  tr: tepe
  uk: пагорб
  fa: تپه
  ti: ኩርባ

rivier:
  article: de
  plural: rivieren
  level: A2
  nl: Breed water dat naar de zee stroomt.
  example: De brug gaat over de rivier.
  picture: own/winding-river
  like: kanaal, gracht, sloot, water, stroom, natuur, meer
  en: river
  ar: نهر
  tr: nehir
  uk: річка
  fa: رودخانه
  ti: ሩባ

stroom (water):
  article: de
  plural: stromen
  cues: rivier, zee, zwemmen, zwem, sterk, sterke, boot, varen
  level: B1
  nl: Het water in een rivier of de zee dat één kant op gaat.
  example: Zwem hier niet, de stroom is te sterk.
  like: rivier, zee, meer
  en: current (of water)
  ar: تيار الماء
  tr: akıntı
  uk: течія
  fa: جریان آب
  ti: ዋሕዚ ማይ

weiland:
  article: het
  plural: weilanden
  level: A2
  nl: Land met gras, voor koeien of schapen.
  example: De koeien staan in het weiland.
  picture: own/pasture
  like: gras, polder, platteland, boerderij, koe, schaap, hek, natuur, dier
  en: meadow
  ar: مرعى
  tr: otlak
  uk: пасовище
  fa: چراگاه
  ti: መጓሰ

wild:
  class: adjective
  forms: wilde
  cues: dier, dieren, natuur, bos, planten, zwijn
  level: A2
  nl: Vrij in de natuur, niet bij mensen.
  example: In dit bos leven wilde dieren.
  like: vrij, natuur
  en: wild
  ar: برّي
  tr: yabani
  uk: дикий
  fa: وحشی
  ti: ናይ በረኻ

wortel (plant):
  article: de
  plural: wortels
  cues: plant, boom, grond, zoethoutplant, onkruid, struik
  level: B1
  nl: Het deel van een plant of boom dat onder de grond zit.
  example: Deze boom heeft diepe wortels.
  like: plant
  en: root
  ar: جذر
  tr: kök
  uk: корінь
  fa: ریشه
  ti: ሱር
