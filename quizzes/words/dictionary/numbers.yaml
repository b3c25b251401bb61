# Model-written. No teacher or native speaker has reviewed these words.

nul:
  class: number
  level: A1
  nl: Het getal voor niets.
  example: "Het is koud: het is nul graden."
  picture: own/number-0
  like: niets, geen, cirkel, getal, nummer, cijfer
  en: zero
  ar: صفر
  tr: sıfır
  uk: нуль
  fa: صفر
  ti: ዜሮ፣ ባዶ

één:
  class: number
  level: A1
  nl: Het getal tussen nul en twee.
  example: Ik heb één broer en twee zussen.
  picture: own/number-1
  like: eerste, getal, nummer, cijfer, half
  en: one
  ar: واحد
  tr: bir
  uk: один
  fa: یک
  ti: ሓደ

twee:
  class: number
  level: A1
  nl: Het getal tussen één en drie.
  example: Wij hebben twee kinderen.
  picture: own/number-2
  like: tweede, getal, nummer, cijfer
  en: two
  ar: اثنان
  tr: iki
  uk: два
  fa: دو
  ti: ክልተ

drie:
  class: number
  level: A1
  nl: Het getal tussen twee en vier.
  example: Ons huis heeft drie kamers.
  picture: own/number-3
  like: derde, getal, nummer, cijfer
  en: three
  ar: ثلاثة
  tr: üç
  uk: три
  fa: سه
  ti: ሰለስተ

vier:
  class: number
  level: A1
  nl: Het getal tussen drie en vijf.
  example: Ik werk vier dagen per week.
  picture: own/number-4
  like: getal, nummer, cijfer, kwart
  en: four
  ar: أربعة
  tr: dört
  uk: чотири
  fa: چهار
  ti: ኣርባዕተ

vijf:
  class: number
  level: A1
  nl: Het getal tussen vier en zes.
  example: De bus komt over vijf minuten.
  picture: own/number-5
  like: getal, nummer, cijfer
  en: five
  ar: خمسة
  tr: beş
  uk: п'ять
  fa: پنج
  ti: ሓሙሽተ

zes:
  class: number
  level: A1
  nl: Het getal tussen vijf en zeven.
  example: Wij eten om zes uur.
  picture: own/number-6
  like: getal, nummer, cijfer
  en: six
  ar: ستة
  tr: altı
  uk: шість
  fa: شش
  ti: ሽዱሽተ

zeven:
  class: number
  level: A1
  nl: Het getal tussen zes en acht.
  example: Een week heeft zeven dagen.
  picture: own/number-7
  like: getal, nummer, cijfer
  en: seven
  ar: سبعة
  tr: yedi
  uk: сім
  fa: هفت
  ti: ሸውዓተ

acht:
  class: number
  level: A1
  nl: Het getal tussen zeven en negen.
  example: De winkel gaat om acht uur open.
  picture: own/number-8
  like: getal, nummer, cijfer
  en: eight
  ar: ثمانية
  tr: sekiz
  uk: вісім
  fa: هشت
  ti: ሸሞንተ

negen:
  class: number
  level: A1
  nl: Het getal tussen acht en tien.
  example: De les begint om negen uur.
  picture: own/number-9
  like: getal, nummer, cijfer
  en: nine
  ar: تسعة
  tr: dokuz
  uk: дев'ять
  fa: نُه
  ti: ትሽዓተ

tien:
  class: number
  level: A1
  nl: Het getal tussen negen en elf.
  example: In deze doos zitten tien eieren.
  picture: own/number-10
  like: getal, nummer, cijfer
  en: ten
  ar: عشرة
  tr: "on"
  uk: десять
  fa: ده
  ti: ዓሰርተ

elf:
  class: number
  level: A1
  nl: Het getal na tien.
  example: Ik ga om elf uur naar bed.
  picture: own/number-11
  like: getal, nummer, cijfer
  en: eleven
  ar: أحد عشر
  tr: on bir
  uk: одинадцять
  fa: یازده
  ti: ዓሰርተው ሓደ

twaalf:
  class: number
  level: A1
  nl: Het getal na elf.
  example: Een jaar heeft twaalf maanden.
  picture: own/number-12
  like: getal, nummer, cijfer
  en: twelve
  ar: اثنا عشر
  tr: on iki
  uk: дванадцять
  fa: دوازده
  ti: ዓሰርተው ክልተ

dertien:
  class: number
  level: A1
  nl: Het getal na twaalf.
  example: Mijn dochter is dertien jaar.
  picture: own/number-13
  like: getal, nummer, cijfer
  en: thirteen
  ar: ثلاثة عشر
  tr: on üç
  uk: тринадцять
  fa: سیزده
  ti: ዓሰርተው ሰለስተ

veertien:
  class: number
  level: A1
  nl: Het getal na dertien.
  example: Wij gaan veertien dagen op vakantie.
  picture: own/number-14
  like: getal, nummer, cijfer
  en: fourteen
  ar: أربعة عشر
  tr: on dört
  uk: чотирнадцять
  fa: چهارده
  ti: ዓሰርተው ኣርባዕተ

vijftien:
  class: number
  level: A1
  nl: Het getal na veertien.
  example: De pauze duurt vijftien minuten.
  picture: own/number-15
  like: getal, nummer, cijfer
  en: fifteen
  ar: خمسة عشر
  tr: on beş
  uk: п'ятнадцять
  fa: پانزده
  ti: ዓሰርተው ሓሙሽተ

zestien:
  class: number
  level: A1
  nl: Het getal na vijftien.
  example: Er zitten zestien cursisten in mijn klas.
  picture: own/number-16
  like: getal, nummer, cijfer
  en: sixteen
  ar: ستة عشر
  tr: on altı
  uk: шістнадцять
  fa: شانزده
  ti: ዓሰርተው ሽዱሽተ

zeventien:
  class: number
  level: A1
  nl: Het getal na zestien.
  example: Wij wonen op nummer zeventien.
  picture: own/number-17
  like: getal, nummer, cijfer
  en: seventeen
  ar: سبعة عشر
  tr: on yedi
  uk: сімнадцять
  fa: هفده
  ti: ዓሰርተው ሸውዓተ

achttien:
  class: number
  level: A1
  nl: Het getal na zeventien.
  example: Mijn zoon wordt morgen achttien.
  picture: own/number-18
  like: getal, nummer, cijfer
  en: eighteen
  ar: ثمانية عشر
  tr: on sekiz
  uk: вісімнадцять
  fa: هجده
  ti: ዓሰርተው ሸሞንተ

negentien:
  class: number
  level: A1
  nl: Het getal na achttien.
  example: In de kamer is het negentien graden.
  picture: own/number-19
  like: getal, nummer, cijfer
  en: nineteen
  ar: تسعة عشر
  tr: on dokuz
  uk: дев'ятнадцять
  fa: نوزده
  ti: ዓሰርተው ትሽዓተ

twintig:
  class: number
  level: A1
  nl: Het getal na negentien. Twee keer tien.
  example: Ik fiets in twintig minuten naar mijn werk.
  picture: own/number-20
  like: getal, nummer, cijfer
  en: twenty
  ar: عشرون
  tr: yirmi
  uk: двадцять
  fa: بیست
  ti: ዕስራ

dertig:
  class: number
  level: A1
  nl: Drie keer tien.
  example: De maand april heeft dertig dagen.
  picture: own/number-30
  like: getal, nummer, cijfer
  en: thirty
  ar: ثلاثون
  tr: otuz
  uk: тридцять
  fa: سی
  ti: ሰላሳ

veertig:
  class: number
  level: A1
  nl: Vier keer tien.
  example: Zij werkt veertig uur per week.
  picture: own/number-40
  like: getal, nummer, cijfer
  en: forty
  ar: أربعون
  tr: kırk
  uk: сорок
  fa: چهل
  ti: ኣርብዓ

vijftig:
  class: number
  level: A1
  nl: Vijf keer tien.
  example: Er komen vijftig mensen op het feest.
  picture: own/number-50
  like: getal, nummer, cijfer
  en: fifty
  ar: خمسون
  tr: elli
  uk: п'ятдесят
  fa: پنجاه
  ti: ሓምሳ

zestig:
  class: number
  level: A1
  nl: Zes keer tien.
  example: Een uur heeft zestig minuten.
  picture: own/number-60
  like: getal, nummer, cijfer
  en: sixty
  ar: ستون
  tr: altmış
  uk: шістдесят
  fa: شصت
  ti: ስሳ

zeventig:
  class: number
  level: A1
  nl: Zeven keer tien.
  example: Ik weeg zeventig kilo.
  picture: own/number-70
  like: getal, nummer, cijfer
  en: seventy
  ar: سبعون
  tr: yetmiş
  uk: сімдесят
  fa: هفتاد
  ti: ሰብዓ

tachtig:
  class: number
  level: A1
  nl: Acht keer tien.
  example: Mijn buurvrouw is tachtig jaar.
  picture: own/number-80
  like: getal, nummer, cijfer
  en: eighty
  ar: ثمانون
  tr: seksen
  uk: вісімдесят
  fa: هشتاد
  ti: ሰማንያ

negentig:
  class: number
  level: A1
  nl: Negen keer tien.
  example: De film duurt negentig minuten.
  picture: own/number-90
  like: getal, nummer, cijfer
  en: ninety
  ar: تسعون
  tr: doksan
  uk: дев'яносто
  fa: نود
  ti: ቴስዓ

honderd:
  class: number
  level: A1
  nl: Tien keer tien.
  example: Een euro is honderd cent.
  picture: own/number-100
  like: getal, nummer, cijfer, procent, veel
  en: hundred
  ar: مئة
  tr: yüz
  uk: сто
  fa: صد
  ti: ሚእቲ

duizend:
  class: number
  level: A1
  nl: Tien keer honderd.
  example: Een kilo is duizend gram.
  picture: own/number-1000
  like: getal, nummer, cijfer, kilo
  en: thousand
  ar: ألف
  tr: bin
  uk: тисяча
  fa: هزار
  ti: ሽሕ

miljoen:
  class: number
  level: A2
  nl: Duizend keer duizend.
  example: In die stad wonen een miljoen mensen.
  picture: own/number-1000000
  like: getal, nummer, cijfer
  en: million
  ar: مليون
  tr: milyon
  uk: мільйон
  fa: میلیون
  ti: ሚልዮን

eerste:
  class: number
  level: A1
  nl: Nummer één in de rij. Niemand is voor je.
  example: Vandaag is mijn eerste dag op het werk.
  picture: fluent/1st-place-medal
  like: één, eerst, winnen, medaille, getal, nummer
  en: first
  ar: الأول
  tr: birinci, ilk
  uk: перший
  fa: اول
  ti: ቀዳማይ

tweede:
  class: number
  level: A1
  nl: Op de plaats direct na de eerste.
  example: Neem de tweede straat links.
  picture: fluent/2nd-place-medal
  like: twee, medaille, winnen, getal, nummer
  en: second
  ar: الثاني
  tr: ikinci
  uk: другий
  fa: دوم
  ti: ካልኣይ

derde:
  class: number
  level: A1
  nl: Op de plaats direct na de tweede.
  example: Ik woon op de derde verdieping.
  picture: fluent/3rd-place-medal
  like: drie, medaille, winnen, getal, nummer
  en: third
  ar: الثالث
  tr: üçüncü
  uk: третій
  fa: سوم
  ti: ሳልሳይ

laatste:
  class: adjective
  forms: laatst
  level: A1
  nl: Aan het einde van de rij. Daarna komt er niets meer.
  example: Hoe laat gaat de laatste trein?
  like: einde, vorige
  en: last
  ar: الأخير
  tr: son, sonuncu
  uk: останній
  fa: آخرین
  ti: ናይ መወዳእታ

half:
  class: adjective
  forms: halve
  level: A1
  nl: Eén van twee gelijke delen.
  example: Een half brood, alstublieft.
  picture: own/fraction-half
  like: stuk, cirkel, delen, kwart, twee
  en: half
  ar: نصف
  tr: yarım
  uk: половина, пів
  fa: نیم، نصف
  ti: ፍርቂ

kwart:
  article: het
  plural: kwarten
  level: A1
  nl: Eén van vier gelijke delen.
  example: Ik eet een kwart van de pizza.
  picture: own/fraction-quarter
  like: kwartier, stuk, cirkel, delen, één
  en: quarter
  ar: ربع
  tr: çeyrek
  uk: чверть
  fa: یک‌چهارم، ربع
  ti: ርብዒ

procent:
  article: het
  plural: procenten
  level: A2
  nl: Eén van honderd gelijke delen.
  example: Op deze jas krijgt u twintig procent korting.
  picture: own/percent-sign
  like: korting, rente, aanbieding, rekenen
  en: per cent
  ar: بالمئة
  tr: yüzde
  uk: відсоток
  fa: درصد، فیصد
  ti: ሚእታዊት

getal:
  article: het
  plural: getallen
  level: A1
  nl: Je telt en rekent ermee, bijvoorbeeld 7 of 250.
  example: Schrijf het getal in cijfers.
  like: nummer, cijfer
  en: number
  ar: عدد
  tr: sayı
  uk: число
  fa: عدد
  ti: ቁጽሪ

nummer:
  article: het
  plural: nummers
  forms: nummertje
  level: A1
  nl: De cijfers die bij een huis, een bus of een telefoon horen.
  example: Op welk nummer woont u?
  like: getal, cijfer, huisnummer, telefoonnummer
  en: number (of a house, phone)
  ar: رقم
  tr: numara
  uk: номер
  fa: شماره، نمبر
  ti: ቁጽሪ (ናይ ገዛ ወይ ተሌፎን)

plus:
  class: small
  level: A1
  nl: Het woord in een som als er iets bij komt.
  example: Twee plus drie is vijf.
  picture: fluent/plus
  like: kruis, en, meer, rekenen, tellen
  en: plus
  ar: زائد
  tr: artı
  uk: плюс
  fa: به‌علاوه، جمع
  ti: ተደሚሩ፣ ምድማር

min:
  class: small
  level: A1
  nl: Het woord in een som als er iets af gaat.
  example: Tien min vier is zes.
  picture: fluent/minus
  like: minder, lijn, rekenen
  en: minus
  ar: ناقص
  tr: eksi
  uk: мінус
  fa: منهای، منفی
  ti: ተቐኒሱ፣ ምጉዳል

tellen:
  verb: telt, telde, heeft geteld
  forms: tel, telden
  level: A1
  nl: "Je kijkt hoeveel het er zijn: één, twee, drie."
  example: Ik kan tot honderd tellen.
  like: rekenen, getal
  en: to count
  ar: يعُدّ
  tr: saymak
  uk: рахувати, лічити
  fa: شمردن
  ti: ቆጸረ

rekenen:
  verb: rekent, rekende, heeft gerekend
  forms: reken, rekenden
  level: A2
  nl: Je maakt sommen.
  example: Op school leren kinderen lezen en rekenen.
  picture: own/arithmetic-sum
  like: tellen, plus, min, getal, nummer, cijfer, twee, drie, vijf, bord, les, school
  en: to calculate
  ar: يحسب
  tr: hesaplamak
  uk: обчислювати
  fa: حساب کردن
  ti: ሕሳብ ገበረ

meten:
  verb: meet, mat, heeft gemeten
  level: A2
  nl: Je kijkt hoe lang, breed of hoog iets is.
  example: We meten het raam voor nieuwe gordijnen.
  picture: own/measuring-tape
  like: meter, liniaal, maat, lang, breed, wegen, hout
  en: to measure
  ar: يقيس
  tr: ölçmek
  uk: вимірювати
  fa: اندازه گرفتن
  ti: ዓቀነ

wegen:
  verb: weegt, woog, heeft gewogen
  forms: weeg, wogen
  level: A2
  nl: Je kijkt hoe zwaar iets is.
  example: U moet de appels zelf wegen.
  like: weegschaal, kilo, gram, zwaar, meten
  en: to weigh
  ar: يزن
  tr: tartmak
  uk: зважувати, важити
  fa: وزن کردن
  ti: መዘነ

kilo:
  article: de/het
  plural: kilo's
  forms: kilogram, kg
  level: A1
  nl: Duizend gram.
  example: Een kilo tomaten, alstublieft.
  picture: own/kilogram-weight
  like: gram, wegen, zwaar, weegschaal, één, meten
  en: kilo
  ar: كيلوغرام
  tr: kilo
  uk: кілограм
  fa: کیلو
  ti: ኪሎ

gram:
  article: de/het
  plural: grammen
  level: A1
  nl: Een heel klein gewicht. Duizend hiervan zijn samen een kilo.
  example: Voor de taart heb je honderd gram suiker nodig.
  like: kilo
  en: gram
  ar: غرام
  tr: gram
  uk: грам
  fa: گرم، گرام
  ti: ግራም

liter:
  article: de
  plural: liters
  level: A1
  nl: Een maat voor water, melk of benzine.
  example: In dit pak zit een liter melk.
  picture: own/litre-jug
  like: water, meten, één, glas, vol, wegen
  en: litre
  ar: لتر
  tr: litre
  uk: літр
  fa: لیتر
  ti: ሊትሮ

meter (lengte):
  article: de
  plural: meters
  cues: lang, breed, hoog, diep, vierkante, afstand, lopen, honderd, verder, lengte, kubieke
  level: A1
  nl: Een maat voor hoe lang iets is, ongeveer één grote stap.
  example: De kamer is vier meter breed.
  like: meten
  en: metre
  ar: متر
  tr: metre
  uk: метр
  fa: متر
  ti: ሜትሮ

kilometer:
  article: de
  plural: kilometers
  forms: km
  level: A1
  nl: Een maat voor een lange afstand. Je loopt er bijna een kwartier over.
  example: Ik woon vijf kilometer van mijn werk.
  like: meter, meten
  en: kilometre
  ar: كيلومتر
  tr: kilometre
  uk: кілометр
  fa: کیلومتر
  ti: ኪሎሜተር

veel:
  class: small
  forms: vele
  level: A1
  nl: Een groot aantal. Niet weinig.
  example: Er zijn veel mensen op de markt.
  like: meer, heel, erg, miljoen, duizend
  en: much, many
  ar: كثير
  tr: çok
  uk: багато
  fa: زیاد
  ti: ብዙሕ

weinig:
  class: small
  level: A1
  nl: Een klein aantal. Niet veel.
  example: Ik heb vandaag weinig tijd.
  like: minder, een beetje
  en: little, few
  ar: قليل
  tr: az
  uk: мало
  fa: کم
  ti: ውሑድ

meer (aantal):
  class: small
  cues: dan, minder, niet, geen, steeds, veel, geld, tijd, informatie, uren, nooit, niets
  level: A1
  nl: Een groter aantal dan eerst, of dan een ander heeft.
  example: Ik wil graag meer uren werken.
  like: veel, plus, nog
  en: more
  ar: أكثر
  tr: daha fazla
  uk: більше
  fa: بیشتر
  ti: ዝያዳ

minder:
  class: small
  level: A1
  nl: Een kleiner aantal dan eerst, of dan een ander heeft.
  example: Ik probeer minder suiker te eten.
  like: weinig, min
  en: less, fewer
  ar: أقل
  tr: daha az
  uk: менше
  fa: کمتر
  ti: ዝወሓደ

genoeg:
  class: small
  level: A1
  nl: Zoveel als nodig is. Er hoeft niets bij.
  example: Hebben we genoeg brood in huis?
  like: veel
  en: enough
  ar: كافٍ
  tr: yeterli
  uk: достатньо
  fa: کافی، بس
  ti: እኹል

keer:
  article: de
  plural: keren
  forms: keertje
  level: A1
  nl: Met dit woord tel je hoe vaak iets gebeurt.
  example: Ik sport twee keer per week.
  like: rekenen, tellen
  en: time (once, twice)
  ar: مرّة
  tr: kez, defa
  uk: раз
  fa: بار، دفعه
  ti: ግዜ (ሓደ ግዜ፣ ክልተ ግዜ)

stuk:
  article: het
  plural: stukken
  forms: stukje, stukjes, stuks
  level: A1
  nl: Een deel van iets, bijvoorbeeld van een taart.
  example: Wil je een stuk taart?
  like: half, kwart, kapot, procent
  en: piece
  ar: قطعة
  tr: parça
  uk: шматок
  fa: تکه
  ti: ቁራጽ

maximaal:
  class: adjective
  forms: maximale
  level: A2
  nl: Niet meer dan dit.
  example: In de lift mogen maximaal zes personen.
  like: minder
  en: at most
  ar: كحدّ أقصى
  tr: en fazla
  uk: щонайбільше
  fa: حداکثر
  ti: እንተበዝሐ

minstens:
  class: small
  forms: minimaal
  level: A2
  nl: Niet minder dan dit.
  example: De reis duurt minstens een uur.
  like: genoeg, meer
  en: at least
  ar: على الأقل
  tr: en az
  uk: щонайменше
  fa: حداقل
  ti: እንተወሓደ

deel:
  article: het
  plural: delen
  forms: in delen, twee delen
  cues: welk, van, laatste, grootste, eerste, tweede
  level: A2
  nl: Een stuk van iets groters.
  example: Ik betaal een deel van de huur.
  like: stuk, delen, half, kwart
  en: part
  ar: جزء
  tr: bölüm, kısım
  uk: частина
  fa: بخش, قسمت
  ti: ክፋል

cijfer (getal):
  article: het
  plural: cijfers
  cues: getal, nummer, tiental, pincode, postcode, laatste, noem, letters
  level: A2
  nl: Een teken van 0 tot en met 9.
  example: Mijn pincode heeft vier cijfers.
  like: getal, nummer
  en: digit
  ar: رقم
  tr: rakam
  uk: цифра
  fa: رقم
  ti: ኣሃዝ

vierde:
  class: number
  cues: deel, keer, kwart, verdieping, plaats
  level: A2
  nl: Het komt in de rij na de derde.
  example: Wij wonen op de vierde verdieping.
  like: vier, kwart
  en: fourth
  ar: رابع
  tr: dördüncü
  uk: четвертий
  fa: چهارم
  ti: ራብዓይ
