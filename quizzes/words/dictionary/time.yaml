# Model-written. No teacher or native speaker has reviewed these words.

einde:
  article: het
  plural: eindes
  forms: eind
  level: A2
  nl: Het laatste deel van iets. Daar stopt het.
  example: Ik krijg mijn loon aan het einde van de maand.
  like: laatste, klaar
  en: end
  ar: نهاية
  tr: son
  uk: кінець
  fa: پایان، آخر
  ti: መወዳእታ

tijd:
  article: de
  plural: tijden
  forms: tijdje
  level: A1
  nl: De uren en minuten die voorbijgaan.
  example: Heb je morgen tijd voor koffie?
  like: uur, klok, kalender
  en: time
  ar: وقت
  tr: zaman, vakit
  uk: час
  fa: وقت، زمان
  ti: ግዜ

klok:
  article: de
  plural: klokken
  cues: laat, tijd, uur, minuten, muur, kwart
  level: A1
  nl: Hij hangt aan de muur. Je ziet erop hoe laat het is.
  example: De klok in de keuken loopt achter.
  picture: own/wall-clock
  like: wekker, horloge, tijd, uur, minuut, seconde, kwartier, laat, vroeg, op tijd, nu, duren
  en: clock
  ar: ساعة حائط
  tr: duvar saati
  uk: годинник
  fa: ساعت دیواری
  ti: ናይ መንደቕ ሰዓት

wekker:
  article: de
  plural: wekkers
  level: A1
  nl: Hij staat naast je bed en maakt geluid als je moet opstaan.
  example: Mijn wekker gaat om zeven uur.
  picture: fluent/alarm-clock
  like: klok, horloge, tijd, uur, minuut, seconde, kwartier, vroeg, laat, op tijd, ochtend, opstaan, wakker
  en: alarm clock
  ar: منبّه
  tr: çalar saat
  uk: будильник
  fa: ساعت زنگ‌دار
  ti: ኣላርም፣ መተስኢት ሰዓት

kalender:
  article: de
  plural: kalenders
  level: A1
  nl: Hij hangt aan de muur. Je ziet er alle dagen en maanden op.
  example: Alle verjaardagen staan op de kalender.
  picture: fluent/spiral-calendar
  like: agenda, datum, dag, week, weekend, maand, jaar, vandaag, rooster, afspraak
  en: calendar
  ar: تقويم، روزنامة
  tr: takvim
  uk: календар
  fa: تقویم، جنتری
  ti: ዓውደ ኣዋርሕ፣ ካላንደር

agenda:
  article: de
  plural: agenda's
  level: A1
  nl: Een boekje of een app waarin je je afspraken zet.
  example: Ik zet de afspraak in mijn agenda.
  like: kalender, rooster, datum
  en: diary, planner
  ar: مفكّرة مواعيد
  tr: ajanda
  uk: щоденник, планер
  fa: دفترچهٔ قرارها
  ti: ደፍተር ቆጸራ፣ ኣጀንዳ

datum:
  article: de
  plural: data
  forms: datums
  level: A1
  nl: De dag, de maand en het jaar, bijvoorbeeld 3 mei 2020.
  example: Schrijf de datum boven de brief.
  like: dag, geboortedatum, kalender
  en: date
  ar: تاريخ
  tr: tarih
  uk: дата
  fa: تاریخ
  ti: ዕለት

seconde:
  article: de
  plural: seconden
  forms: secondes
  level: A1
  nl: Een heel korte tijd. Een minuut heeft er zestig.
  example: Houd de knop één seconde vast.
  en: second
  ar: ثانية
  tr: saniye
  uk: секунда
  fa: ثانیه
  ti: ካልኢት፣ ሰከንድ

minuut:
  article: de
  plural: minuten
  forms: minuutje
  level: A1
  nl: Zestig seconden.
  example: De trein vertrekt over een minuut.
  like: uur
  en: minute
  ar: دقيقة
  tr: dakika
  uk: хвилина
  fa: دقیقه
  ti: ደቒቕ

kwartier:
  article: het
  plural: kwartieren
  forms: kwartiertje
  level: A1
  nl: Vijftien minuten.
  example: Ik ben over een kwartier thuis.
  picture: own/quarter-of-an-hour
  like: kwart, klok, tijd, minuut, uur, vijftien, duren, wekker, seconde
  en: quarter of an hour
  ar: ربع ساعة
  tr: çeyrek saat
  uk: чверть години
  fa: ربع ساعت، پانزده دقیقه
  ti: ርብዒ ሰዓት

uur:
  article: het
  plural: uren
  forms: uurtje
  level: A1
  nl: Zestig minuten.
  example: De reis duurt een uur.
  like: tijd, klok
  en: hour, o'clock
  ar: ساعة
  tr: saat
  uk: година
  fa: ساعت
  ti: ሰዓት

dag:
  article: de
  plural: dagen
  forms: dagje
  level: A1
  nl: Vierentwintig uur. Een week heeft er zeven.
  example: Ik drink elke dag koffie.
  like: datum, hallo, doei
  en: day
  ar: يوم
  tr: gün
  uk: день
  fa: روز
  ti: መዓልቲ

week:
  article: de
  plural: weken
  level: A1
  nl: Zeven dagen, van maandag tot en met zondag.
  example: Volgende week begint mijn cursus.
  en: week
  ar: أسبوع
  tr: hafta
  uk: тиждень
  fa: هفته
  ti: ሰሙን

weekend:
  article: het
  plural: weekenden
  forms: weekends, weekendje
  level: A1
  nl: Zaterdag en zondag samen.
  example: In het weekend ben ik vrij.
  like: zaterdag, zondag
  en: weekend
  ar: عطلة نهاية الأسبوع
  tr: hafta sonu
  uk: вихідні
  fa: آخر هفته
  ti: ቀዳመ ሰንበት

maand:
  article: de
  plural: maanden
  level: A1
  nl: Ongeveer dertig dagen. Een jaar heeft er twaalf.
  example: Ik betaal elke maand de huur.
  en: month
  ar: شهر
  tr: ay
  uk: місяць
  fa: ماه
  ti: ወርሒ

jaar:
  article: het
  plural: jaren
  level: A1
  nl: Twaalf maanden.
  example: Ik woon nu een jaar in Nederland.
  en: year
  ar: سنة
  tr: yıl
  uk: рік
  fa: سال
  ti: ዓመት

ochtend:
  article: de
  plural: ochtenden
  forms: ochtends
  level: A1
  nl: Het eerste deel van de dag, tot twaalf uur.
  example: Elke ochtend breng ik mijn zoon naar school.
  like: morgen, vroeg, goedemorgen, klok
  en: morning
  ar: صباح
  tr: sabah
  uk: ранок
  fa: صبح
  ti: ንግሆ

middag:
  article: de
  plural: middagen
  forms: middags
  level: A1
  nl: De tijd van de lunch tot zes uur.
  example: Het regent de hele middag.
  like: goedemiddag, klok
  en: afternoon
  ar: بعد الظهر
  tr: öğleden sonra
  uk: час після полудня
  fa: بعد از ظهر
  ti: ድሕሪ ቐትሪ

avond:
  article: de
  plural: avonden
  forms: avonds, avondje
  level: A1
  nl: Het deel van de dag na zes uur, voordat je gaat slapen.
  example: Elke avond kijk ik naar het nieuws.
  like: vanavond, nacht, goedenavond
  en: evening
  ar: مساء
  tr: akşam
  uk: вечір
  fa: شام، سر شب
  ti: ምሸት

nacht:
  article: de
  plural: nachten
  forms: nachts
  level: A1
  nl: De tijd dat het donker is en bijna iedereen slaapt.
  example: De baby slaapt de hele nacht.
  picture: own/night-houses
  like: avond, vanavond, donker, maan, ster, laat, stad, lucht, welterusten, goedenavond
  en: night
  ar: ليل
  tr: gece
  uk: ніч
  fa: شب
  ti: ለይቲ

vandaag:
  class: small
  level: A1
  nl: Tussen gisteren en morgen.
  example: Vandaag hoef ik niet te werken.
  like: nu, dag
  en: today
  ar: اليوم
  tr: bugün
  uk: сьогодні
  fa: امروز
  ti: ሎሚ

morgen:
  class: small
  cues: vandaag, overmorgen, gisteren, tot, dag, afspraak, weer
  level: A1
  nl: De dag na vandaag.
  example: Morgen ga ik naar de tandarts.
  like: ochtend, kalender
  en: tomorrow
  ar: غدًا
  tr: yarın
  uk: завтра
  fa: فردا
  ti: ጽባሕ

overmorgen:
  class: small
  level: A2
  nl: Twee dagen na vandaag.
  example: Uw fiets is overmorgen klaar.
  like: kalender, toekomst
  en: the day after tomorrow
  ar: بعد غد
  tr: yarından sonra, öbür gün
  uk: післязавтра
  fa: پس‌فردا
  ti: ድሕሪ ጽባሕ

gisteren:
  class: small
  forms: gister
  level: A1
  nl: Eén dag geleden.
  example: Gisteren was ik ziek.
  like: kalender
  en: yesterday
  ar: أمس
  tr: dün
  uk: учора
  fa: دیروز
  ti: ትማሊ

eergisteren:
  class: small
  level: A2
  nl: Twee dagen geleden.
  example: Ik heb de brief eergisteren gekregen.
  like: kalender, vroeger
  en: the day before yesterday
  ar: أول أمس
  tr: evvelsi gün
  uk: позавчора
  fa: پریروز
  ti: ቅድሚ ትማሊ

vanavond:
  class: small
  level: A1
  nl: Vandaag, na zes uur.
  example: Kom je vanavond bij ons eten?
  like: avond, straks
  en: this evening, tonight
  ar: هذا المساء
  tr: bu akşam
  uk: сьогодні ввечері
  fa: امشب
  ti: ሎሚ ምሸት

maandag:
  article: de
  plural: maandagen
  level: A1
  nl: De dag na zondag. De week begint ermee.
  example: Op maandag heb ik les.
  like: kalender
  en: Monday
  ar: الاثنين
  tr: pazartesi
  uk: понеділок
  fa: دوشنبه
  ti: ሰኑይ

dinsdag:
  article: de
  plural: dinsdagen
  level: A1
  nl: De dag na maandag.
  example: Op dinsdag is er markt.
  like: kalender
  en: Tuesday
  ar: الثلاثاء
  tr: salı
  uk: вівторок
  fa: سه‌شنبه
  ti: ሰሉስ

woensdag:
  article: de
  plural: woensdagen
  level: A1
  nl: De dag na dinsdag.
  example: Op woensdag zijn mijn kinderen vroeg thuis.
  like: kalender
  en: Wednesday
  ar: الأربعاء
  tr: çarşamba
  uk: середа
  fa: چهارشنبه
  ti: ረቡዕ

donderdag:
  article: de
  plural: donderdagen
  level: A1
  nl: De dag na woensdag.
  example: Donderdag heb ik een afspraak bij de huisarts.
  like: kalender
  en: Thursday
  ar: الخميس
  tr: perşembe
  uk: четвер
  fa: پنجشنبه
  ti: ሓሙስ

vrijdag:
  article: de
  plural: vrijdagen
  level: A1
  nl: De dag na donderdag.
  example: Op vrijdag werk ik thuis.
  like: kalender
  en: Friday
  ar: الجمعة
  tr: cuma
  uk: п'ятниця
  fa: جمعه
  ti: ዓርቢ

zaterdag:
  article: de
  plural: zaterdagen
  level: A1
  nl: De dag na vrijdag.
  example: Op zaterdag doen we boodschappen.
  like: weekend, kalender
  en: Saturday
  ar: السبت
  tr: cumartesi
  uk: субота
  fa: شنبه
  ti: ቀዳም

zondag:
  article: de
  plural: zondagen
  level: A1
  nl: De dag na zaterdag.
  example: Op zondag wandelen we in het park.
  like: weekend, kalender
  en: Sunday
  ar: الأحد
  tr: pazar
  uk: неділя
  fa: یکشنبه
  ti: ሰንበት

januari:
  class: name
  level: A1
  nl: De eerste maand van het jaar.
  example: In januari is het vaak koud.
  en: January
  ar: كانون الثاني، يناير
  tr: ocak
  uk: січень
  fa: ژانویه، جنوری
  ti: ጥሪ

februari:
  class: name
  level: A1
  nl: De tweede maand van het jaar, na januari.
  example: Februari is de kortste maand.
  en: February
  ar: شباط، فبراير
  tr: şubat
  uk: лютий
  fa: فوریه، فبروری
  ti: ለካቲት

maart:
  class: name
  level: A1
  nl: De derde maand van het jaar, na februari.
  example: In maart begint de lente.
  en: March
  ar: آذار، مارس
  tr: mart
  uk: березень
  fa: مارس، مارچ
  ti: መጋቢት

april:
  class: name
  level: A1
  nl: De vierde maand van het jaar, na maart.
  example: In april bloeien de tulpen.
  en: April
  ar: نيسان، أبريل
  tr: nisan
  uk: квітень
  fa: آوریل، اپریل
  ti: ሚያዝያ

mei:
  class: name
  level: A1
  nl: De vijfde maand van het jaar, na april.
  example: Ik ben in mei jarig.
  en: May
  ar: أيار، مايو
  tr: mayıs
  uk: травень
  fa: مه، می
  ti: ግንቦት

juni:
  class: name
  level: A1
  nl: De zesde maand van het jaar, na mei.
  example: In juni blijft het lang licht.
  en: June
  ar: حزيران، يونيو
  tr: haziran
  uk: червень
  fa: ژوئن، جون
  ti: ሰነ

juli:
  class: name
  level: A1
  nl: De zevende maand van het jaar, na juni.
  example: In juli gaan we op vakantie.
  en: July
  ar: تموز، يوليو
  tr: temmuz
  uk: липень
  fa: ژوئیه، جولای
  ti: ሓምለ

augustus:
  class: name
  level: A1
  nl: De achtste maand van het jaar, na juli.
  example: In augustus is het vaak warm.
  en: August
  ar: آب، أغسطس
  tr: ağustos
  uk: серпень
  fa: اوت، اگست
  ti: ነሓሰ

september:
  class: name
  level: A1
  nl: De negende maand van het jaar, na augustus.
  example: Mijn opleiding begint in september.
  en: September
  ar: أيلول، سبتمبر
  tr: eylül
  uk: вересень
  fa: سپتامبر، سپتمبر
  ti: መስከረም

oktober:
  class: name
  level: A1
  nl: De tiende maand van het jaar, na september.
  example: In oktober vallen de bladeren van de bomen.
  en: October
  ar: تشرين الأول، أكتوبر
  tr: ekim
  uk: жовтень
  fa: اکتبر، اکتوبر
  ti: ጥቅምቲ

november:
  class: name
  level: A1
  nl: De elfde maand van het jaar, na oktober.
  example: In november regent het veel.
  en: November
  ar: تشرين الثاني، نوفمبر
  tr: kasım
  uk: листопад
  fa: نوامبر، نومبر
  ti: ሕዳር

december:
  class: name
  level: A1
  nl: De laatste maand van het jaar.
  example: In december is het vroeg donker.
  en: December
  ar: كانون الأول، ديسمبر
  tr: aralık
  uk: грудень
  fa: دسامبر، دسمبر
  ti: ታሕሳስ

nu:
  class: small
  level: A1
  nl: Op dit moment.
  example: Ik ben nu op mijn werk.
  like: meteen, vandaag
  en: now
  ar: الآن
  tr: şimdi
  uk: зараз
  fa: حالا
  ti: ሕጂ

straks:
  class: small
  level: A1
  nl: Niet nu, maar wat later vandaag.
  example: Ik bel je straks terug.
  like: daarna, vanavond
  en: later, in a while
  ar: بعد قليل
  tr: birazdan
  uk: згодом, трохи пізніше
  fa: کمی بعد
  ti: ጸኒሑ፣ ድሕሪ ቁሩብ

vroeg:
  class: adjective
  forms: vroege, vroeg naar bed, vroeg opstaan, heel vroeg, te vroeg
  level: A1
  nl: Aan het begin van de dag, of voor de gewone tijd.
  example: Ik moet morgen vroeg opstaan.
  like: ochtend, op tijd, vroeger
  en: early
  ar: مبكرًا
  tr: erken
  uk: рано
  fa: زود
  ti: ኣንጊሁ፣ ኣቐዲሙ

laat:
  class: adjective
  forms: late, later
  level: A1
  nl: Aan het einde van de dag, of na de gewone tijd.
  example: Het is al laat, ik ga slapen.
  like: vertraging, straks, avond
  en: late
  ar: متأخر
  tr: geç
  uk: пізно
  fa: دیر، ناوقت
  ti: ደንጉዩ

op tijd:
  class: phrase
  level: A1
  nl: Niet te laat.
  example: De bus is vandaag op tijd.
  like: vroeg
  en: on time
  ar: في الوقت المحدد
  tr: zamanında
  uk: вчасно
  fa: سر وقت
  ti: ኣብ ሰዓቱ

altijd:
  class: small
  level: A1
  nl: Elke keer, zonder één keer over te slaan.
  example: Ik doe mijn fiets altijd op slot.
  like: vaak, meestal
  en: always
  ar: دائمًا
  tr: her zaman
  uk: завжди
  fa: همیشه
  ti: ኩሉ ግዜ

nooit:
  class: small
  level: A1
  nl: Niet één keer.
  example: Ik drink nooit koffie.
  like: niet
  en: never
  ar: أبدًا
  tr: asla, hiçbir zaman
  uk: ніколи
  fa: هرگز، هیچ‌وقت
  ti: ፈጺሙ፣ ብፍጹም

soms:
  class: small
  level: A1
  nl: Af en toe. Niet zo vaak.
  example: Soms ga ik met de bus.
  like: vaak
  en: sometimes
  ar: أحيانًا
  tr: bazen
  uk: іноді
  fa: گاهی
  ti: ሓሓሊፉ፣ ሓደ ሓደ ግዜ

vaak:
  class: small
  forms: vaker
  level: A1
  nl: Veel keren, maar niet altijd.
  example: Ik bel vaak met mijn moeder.
  like: meestal, altijd, veel
  en: often
  ar: كثيرًا ما، غالبًا
  tr: sık sık
  uk: часто
  fa: اغلب
  ti: ብዙሕ ግዜ

vroeger:
  class: small
  level: A2
  nl: In een tijd die al lang voorbij is.
  example: Vroeger woonde ik in een dorp.
  like: geleden, gisteren
  en: in the past
  ar: في الماضي
  tr: eskiden
  uk: раніше, колись
  fa: در گذشته، قبلاً
  ti: ቀደም

volgende:
  class: adjective
  forms: volgend
  level: A1
  nl: Die hierna komt.
  example: Ik stap uit bij de volgende halte.
  like: daarna
  en: next
  ar: التالي، القادم
  tr: sonraki, gelecek
  uk: наступний
  fa: بعدی
  ti: ዝቕጽል፣ ዝመጽእ

vorige:
  class: adjective
  forms: vorig
  level: A1
  nl: Die hiervoor kwam.
  example: Vorige week was ik vrij.
  like: laatste, geleden, vroeger
  en: previous, last
  ar: السابق، الماضي
  tr: önceki, geçen
  uk: попередній, минулий
  fa: قبلی، گذشته
  ti: ዝሓለፈ

meteen:
  class: small
  level: A2
  nl: Direct, zonder te wachten.
  example: Bel bij brand meteen de brandweer.
  like: nu, snel, straks
  en: right away
  ar: فورًا
  tr: hemen
  uk: одразу, негайно
  fa: فوراً
  ti: ብኡንብኡ

toekomst:
  article: de
  plural: none
  level: A2
  nl: De tijd die nog moet komen.
  example: In de toekomst wil ik een eigen winkel.
  like: straks, morgen
  en: future
  ar: مستقبل
  tr: gelecek
  uk: майбутнє
  fa: آینده
  ti: መጻኢ

duren:
  verb: duurt, duurde, heeft geduurd
  forms: duurden
  level: A2
  nl: Tijd kosten, van het begin tot het einde.
  example: Hoe lang gaat het gesprek duren?
  like: tijd
  en: to last, to take (time)
  ar: يستغرق
  tr: sürmek
  uk: тривати
  fa: طول کشیدن
  ti: ግዜ ወሰደ

afspraak:
  article: de
  plural: afspraken
  cues: huisarts, tandarts, dokter, gemeente, uur, morgen, afzeggen, verzetten, bellen, laat
  level: A1
  nl: Je beslist samen op welke dag en hoe laat je komt.
  example: Ik heb morgen een afspraak bij de tandarts.
  like: afspreken, agenda
  en: appointment
  ar: موعد
  tr: randevu
  uk: призначена зустріч
  fa: قرار، وقت ملاقات
  ti: ቆጸራ

eeuw:
  article: de
  plural: eeuwen
  level: A2
  nl: Honderd jaar.
  example: Deze kerk is meer dan een eeuw oud.
  en: century
  ar: قرن
  tr: yüzyıl
  uk: століття
  fa: قرن
  ti: ክፍለ ዘመን

jaarlijks:
  class: adjective
  forms: jaarlijkse
  level: A2
  nl: Elk jaar.
  example: Ik ga jaarlijks naar de tandarts.
  like: jaar
  en: yearly
  ar: سنوي
  tr: yıllık
  uk: щорічний
  fa: سالانه
  ti: ዓመታዊ

meestal:
  class: small
  level: A2
  nl: Bijna altijd.
  example: Ik ga meestal met de fiets.
  like: vaak, altijd
  en: usually
  ar: عادةً
  tr: genellikle
  uk: зазвичай
  fa: معمولاً
  ti: መብዛሕትኡ ግዜ

slot (einde):
  article: het
  plural: none
  cues: einde, verhaal, film, tot, ten, feest, concert, brief
  level: B1
  nl: Het laatste stuk van een verhaal, een film of een feest.
  example: Het slot van de film was mooi.
  like: einde, laatste
  en: ending, conclusion
  ar: خاتمة
  tr: son, kapanış
  uk: кінець, завершення
  fa: پایان
  ti: መደምደምታ

morgen (ochtend):
  article: de
  plural: morgens
  cues: vroeg, vroege, hele, elke, iedere, volgende, goede
  level: A2
  nl: Het begin van de dag, als het licht wordt.
  example: Ik drink elke morgen thee.
  like: ochtend, goedemorgen
  en: morning
  ar: صباح
  tr: sabah
  uk: ранок
  fa: صبح
  ti: ንግሆ
