# Model-written. No teacher or native speaker has reviewed these words.

werk:
  article: het
  plural: none
  level: A1
  nl: Wat je doet om geld te verdienen.
  example: Ik ga met de bus naar mijn werk.
  like: baan, werken, beroep, taak
  en: work
  ar: عمل
  tr: iş
  uk: робота
  fa: کار
  ti: ስራሕ

werken:
  verb: werkt, werkte, heeft gewerkt
  forms: werkten
  level: A1
  nl: Bezig zijn voor een baas of je eigen bedrijf.
  example: Wij werken van maandag tot vrijdag.
  like: werk, baan, samenwerken, verdienen
  en: to work
  ar: عمل، اشتغل
  tr: çalışmak
  uk: працювати
  fa: کار کردن
  ti: ምስራሕ

baan:
  article: de
  plural: banen
  forms: baantje
  level: A1
  nl: Je plek bij een werkgever. Je krijgt er loon voor.
  example: Zij heeft een nieuwe baan in het ziekenhuis.
  like: werk, werken, beroep, vacature
  en: job
  ar: وظيفة
  tr: iş, pozisyon
  uk: місце роботи
  fa: شغل، وظیفه
  ti: ናይ ስራሕ ቦታ

baas:
  article: de
  plural: bazen
  level: A1
  nl: De persoon die op het werk zegt wat je moet doen.
  example: Ik vraag mijn baas om een vrije dag.
  like: werkgever, directie, eigenaar, ondernemer
  en: boss
  ar: مدير، رئيس العمل
  tr: patron
  uk: начальник
  fa: رئیس
  ti: ሓላፊ

kantoor:
  article: het
  plural: kantoren
  level: A1
  nl: Een plek waar mensen aan een bureau werken.
  example: Ik werk drie dagen per week op kantoor.
  picture: own/office-room
  like: bureau, computer, werk, werken, kamer, stoel, bedrijf, baan, scherm, tafel
  en: office
  ar: مكتب
  tr: ofis
  uk: офіс
  fa: دفتر
  ti: ቤት ጽሕፈት

salaris:
  article: het
  plural: salarissen
  level: A2
  nl: Het geld dat je elke maand voor je werk krijgt.
  example: Mijn salaris staat op mijn rekening.
  like: loon, nettoloon, brutoloon, inkomen, minimumloon, geld
  en: salary
  ar: راتب
  tr: maaş
  uk: зарплата
  fa: معاش، حقوق
  ti: ደሞዝ

nettoloon:
  article: het
  plural: nettolonen
  level: B1
  nl: Wat je van je salaris overhoudt als de belasting eraf is.
  example: Je nettoloon staat onderaan je loonstrook.
  like: salaris, loon, inkomen
  en: net pay
  ar: الراتب الصافي
  tr: net maaş
  uk: зарплата після податків
  fa: معاش خالص
  ti: ዝተጻረየ ደሞዝ

vacature:
  article: de
  plural: vacatures
  level: A2
  nl: Een bericht waarin staat dat een bedrijf iemand zoekt.
  example: Ik zag een vacature voor kok op internet.
  like: baan
  en: job vacancy
  ar: وظيفة شاغرة
  tr: iş ilanı
  uk: вакансія
  fa: آگهی استخدام، بست خالی
  ti: ክፉት ቦታ ስራሕ

cv:
  article: het
  plural: cv's
  level: A2
  nl: Een lijst met je opleidingen en het werk dat je hebt gedaan.
  example: Stuur uw cv en een korte brief.
  picture: own/curriculum-vitae
  like: document, formulier, papier, brief, solliciteren, identiteitsbewijs, paspoort, gegevens
  en: CV
  ar: سيرة ذاتية
  tr: özgeçmiş
  uk: резюме
  fa: رزومه، سی‌وی
  ti: ሲቪ, ታሪኽ ትምህርትን ስራሕን

sollicitatiegesprek:
  article: het
  plural: sollicitatiegesprekken
  level: A2
  nl: Je praat met een werkgever, omdat je daar een baan wilt.
  example: Morgen heb ik een sollicitatiegesprek bij een hotel.
  like: gesprek, solliciteren
  en: job interview
  ar: مقابلة عمل
  tr: iş görüşmesi
  uk: співбесіда
  fa: مصاحبهٔ کاری
  ti: ቃለ መሕትት ስራሕ

ervaring:
  article: de
  plural: ervaringen
  level: A2
  nl: Wat je weet en kunt, omdat je het al vaak hebt gedaan.
  example: Ik heb veel ervaring in de bouw.
  en: experience
  ar: خبرة
  tr: deneyim, tecrübe
  uk: досвід
  fa: تجربه
  ti: ተመኩሮ

stage:
  article: de
  plural: stages
  level: A2
  nl: Je werkt voor je opleiding een tijd in een bedrijf om te leren.
  example: Mijn dochter loopt stage bij een apotheek.
  en: internship
  ar: تدريب عملي
  tr: staj
  uk: стажування, практика
  fa: کارآموزی
  ti: ግብራዊ ልምምድ ስራሕ

uitzendbureau:
  article: het
  plural: uitzendbureaus
  level: A2
  nl: Een bedrijf dat tijdelijk werk voor je zoekt bij andere bedrijven.
  example: Hij werkt via een uitzendbureau in een fabriek.
  like: bedrijf
  en: temp agency
  ar: مكتب توظيف مؤقت
  tr: geçici iş bürosu
  uk: агенція тимчасової зайнятості
  fa: دفتر کاریابی موقت
  ti: ወኪል ግዝያዊ ስራሕ

proeftijd:
  article: de
  plural: proeftijden
  level: B1
  nl: Het begin van een baan. Jij en je baas mogen dan nog meteen stoppen.
  example: Na mijn proeftijd mocht ik blijven.
  en: probation period
  ar: فترة تجربة
  tr: deneme süresi
  uk: випробувальний термін
  fa: دورهٔ آزمایشی
  ti: ናይ ፈተነ ግዜ

rooster:
  article: het
  plural: roosters
  level: A2
  nl: Een lijst met de dagen en uren waarop je werkt of les hebt.
  example: Op het rooster staat dat ik zaterdag werk.
  like: agenda, kalender
  en: schedule, rota
  ar: جدول الدوام
  tr: çalışma çizelgesi
  uk: графік, розклад
  fa: برنامهٔ کاری، تقسیم اوقات
  ti: መደብ ሰዓታት ስራሕ

pauze:
  article: de
  plural: pauzes
  level: A1
  nl: Je stopt even met het werk of de les om te rusten.
  example: In de pauze drinken we samen koffie.
  like: rusten
  en: break
  ar: استراحة
  tr: mola
  uk: перерва
  fa: وقفه، استراحت
  ti: ዕረፍቲ

verlof:
  article: het
  plural: none
  level: B1
  nl: Vrije dagen die je aan je werkgever vraagt.
  example: Hij neemt verlof na de geboorte van zijn kind.
  like: vakantie, vrij
  en: leave
  ar: إجازة
  tr: izin
  uk: відпустка
  fa: رخصتی، مرخصی
  ti: ፍቓድ ዕረፍቲ

taak:
  article: de
  plural: taken
  level: A2
  nl: Een stuk werk dat jij moet doen.
  example: De post sorteren is mijn taak.
  like: werk, plicht
  en: task
  ar: مهمة
  tr: görev
  uk: завдання
  fa: وظیفه
  ti: ዕማም

team:
  article: het
  plural: teams
  level: A2
  nl: Een groep mensen die samen werkt of sport.
  example: In ons team werken zes mensen.
  like: groep, personeel, afdeling, collega
  en: team
  ar: فريق
  tr: ekip, takım
  uk: команда
  fa: تیم
  ti: ጋንታ

fulltime:
  class: adjective
  level: A2
  nl: De hele week werken, meestal vijf dagen.
  example: Zij werkt fulltime op een kantoor.
  en: full-time
  ar: بدوام كامل
  tr: tam zamanlı
  uk: на повну ставку
  fa: تمام‌وقت
  ti: ምሉእ ግዜ

parttime:
  class: adjective
  level: A2
  nl: Een deel van de week werken, bijvoorbeeld drie dagen.
  example: Hij werkt parttime en zorgt voor de kinderen.
  en: part-time
  ar: بدوام جزئي
  tr: yarı zamanlı
  uk: на неповну ставку
  fa: نیمه‌وقت
  ti: ክፍለ ግዜ

tijdelijk:
  class: adjective
  forms: tijdelijke
  level: A2
  nl: Niet voor altijd, bijvoorbeeld voor een paar maanden.
  example: Dit werk is tijdelijk, alleen voor de zomer.
  en: temporary
  ar: مؤقت
  tr: geçici
  uk: тимчасовий
  fa: موقت
  ti: ግዝያዊ

vast:
  class: adjective
  forms: vaste
  level: A2
  nl: Zo heet een contract zonder einddatum.
  example: Ik heb nu een vast contract.
  en: permanent
  ar: دائم، ثابت
  tr: sürekli, kalıcı
  uk: постійний
  fa: دائمی
  ti: ቀዋሚ

ondernemer:
  article: de
  plural: ondernemers
  level: B1
  nl: Iemand met een eigen bedrijf.
  example: Zij is ondernemer en heeft twee winkels.
  like: zelfstandige, werkgever, eigenaar, baas
  en: entrepreneur
  ar: صاحب مشروع
  tr: girişimci
  uk: підприємець
  fa: صاحب کسب‌وکار، کارآفرین
  ti: ወናኒ ትካል

ziekmelden:
  verb: meldt ziek, meldde ziek, heeft ziekgemeld
  forms: ziekmeld, ziekmeldt
  level: A2
  nl: Tegen je baas zeggen dat je niet komt, bijvoorbeeld door griep.
  example: Ik heb koorts en moet me ziekmelden.
  like: melden, afzeggen
  en: to call in sick
  ar: أبلغ عن مرضه
  tr: hasta olduğunu bildirmek
  uk: повідомляти про хворобу
  fa: مریضی خود را اطلاع دادن
  ti: ምሕማምካ ምሕባር

samenwerken:
  verb: werkt samen, werkte samen, heeft samengewerkt
  forms: samenwerk, samenwerkt
  level: A2
  nl: Met andere mensen één taak doen.
  example: Ik kan goed samenwerken met mijn collega's.
  like: werken, helpen
  en: to work together
  ar: تعاون
  tr: birlikte çalışmak
  uk: співпрацювати
  fa: همکاری کردن
  ti: ብሓባር ምስራሕ

kok:
  article: de
  plural: koks
  level: A1
  nl: Iemand die eten maakt in een restaurant.
  example: De kok maakt elke dag verse soep.
  picture: fluent/cook
  like: bakker, koken, beroep, slager
  en: cook, chef
  ar: طبّاخ
  tr: aşçı
  uk: кухар
  fa: آشپز
  ti: ከሻኒ

kapper:
  article: de
  plural: kappers
  forms: kapster
  level: A1
  nl: Iemand die je haar knipt.
  example: Ik heb vrijdag een afspraak bij de kapper.
  picture: fluent/person-getting-haircut
  like: knippen, haar, schaar, beroep
  en: hairdresser
  ar: حلّاق
  tr: kuaför, berber
  uk: перукар
  fa: آرایشگر، سلمانی
  ti: ቀምቃማይ

boer:
  article: de
  plural: boeren
  forms: boerin
  level: A2
  nl: Iemand die koeien houdt of groente laat groeien op zijn land.
  example: De boer melkt elke ochtend zijn koeien.
  picture: fluent/man-farmer
  like: boerderij, beroep
  en: farmer
  ar: مزارع، فلّاح
  tr: çiftçi
  uk: фермер
  fa: دهقان، کشاورز
  ti: ሓረስታይ

monteur:
  article: de
  plural: monteurs
  level: A2
  nl: Iemand die auto's of machines repareert.
  example: De monteur kijkt wat er mis is met de auto.
  picture: fluent/mechanic
  like: loodgieter, repareren, reparatie, timmerman, bouwvakker, gereedschap, beroep
  en: mechanic
  ar: ميكانيكي، فني
  tr: tamirci
  uk: механік
  fa: مکانیک، تعمیرکار
  ti: መካኒክ

bouwvakker:
  article: de
  plural: bouwvakkers
  level: A2
  nl: Iemand die buiten werkt en nieuwe huizen maakt.
  example: De bouwvakker draagt een helm.
  picture: fluent/man-construction-worker
  like: bouwen, timmerman, monteur, helm, veiligheidshesje, beroep
  en: construction worker
  ar: عامل بناء
  tr: inşaat işçisi
  uk: будівельник
  fa: کارگر ساختمانی
  ti: ሰራሕተኛ ህንጻ

schoonmaker:
  article: de
  plural: schoonmakers
  forms: schoonmaakster
  level: A2
  nl: Iemand die voor zijn werk vloeren dweilt en wc's poetst.
  example: De schoonmaker komt elke avond op kantoor.
  picture: own/cleaner-with-mop
  like: schoonmaken, poetsen, vegen, bezem, emmer, schoon, opruimen, beroep
  en: cleaner
  ar: عامل نظافة
  tr: temizlikçi
  uk: прибиральник
  fa: نظافتچی، صفاکار
  ti: ሰራሕተኛ ጽሬት

chauffeur:
  article: de
  plural: chauffeurs
  level: A2
  nl: Iemand die voor zijn werk met een bus, taxi of vrachtwagen rijdt.
  example: De chauffeur stopt bij de halte.
  picture: own/driver-at-wheel
  like: rijden, piloot, conducteur, taxi, beroep
  en: driver
  ar: سائق
  tr: şoför
  uk: водій
  fa: راننده
  ti: መራሕ መኪና, ኣውቲስታ

verkoper:
  article: de
  plural: verkopers
  forms: verkoopster
  level: A2
  nl: Iemand die klanten helpt in een winkel.
  example: De verkoper zoekt een grotere maat voor mij.
  like: verkopen, bakker, slager, beroep
  en: shop assistant
  ar: بائع
  tr: satıcı, tezgâhtar
  uk: продавець
  fa: فروشنده
  ti: ሸያጢ

postbode:
  article: de
  plural: postbodes
  level: A2
  nl: Iemand die brieven bij de huizen brengt.
  example: De postbode doet een brief in de brievenbus.
  picture: own/mail-carrier
  like: post, brief, envelop, bezorgen, beroep
  en: postal worker
  ar: ساعي البريد
  tr: postacı
  uk: листоноша
  fa: نامه‌رسان، پستچی
  ti: ኣብጻሒ ፖስታ

piloot:
  article: de
  plural: piloten
  level: A2
  nl: Iemand die een vliegtuig bestuurt.
  example: De piloot zegt dat we gaan landen.
  picture: fluent/pilot
  like: conducteur, politieagent, politie, chauffeur, vliegen, beroep
  en: pilot
  ar: طيّار
  tr: pilot
  uk: пілот
  fa: پیلوت، خلبان
  ti: ፓይሎት

zanger:
  article: de
  plural: zangers
  forms: zangeres
  level: A2
  nl: Iemand die liedjes laat horen met zijn stem.
  example: De zanger heeft een mooie stem.
  picture: fluent/singer
  like: zingen, lied, muziek, concert, microfoon, kunstenaar, beroep
  en: singer
  ar: مغنٍّ
  tr: şarkıcı
  uk: співак
  fa: آوازخوان
  ti: ደራፋይ

brandweerman:
  article: de
  plural: brandweermannen
  forms: brandweerlieden, brandweervrouw
  level: A2
  nl: Iemand die komt om vuur te blussen.
  example: De brandweerman haalt iedereen uit het huis.
  picture: fluent/firefighter
  like: brandweer, brand, beroep
  en: firefighter
  ar: رجل إطفاء
  tr: itfaiyeci
  uk: пожежник
  fa: آتش‌نشان، مأمور اطفائیه
  ti: መጥፋእ ሓዊ

timmerman:
  article: de
  plural: timmermannen
  forms: timmerlieden
  level: A2
  nl: Iemand die deuren, trappen en kasten van hout maakt.
  example: De timmerman maakt een nieuwe trap.
  picture: own/carpenter-with-plank
  like: bouwvakker, monteur, hamer, hout, bouwen, repareren, gereedschap, beroep
  en: carpenter
  ar: نجّار
  tr: marangoz
  uk: тесляр, столяр
  fa: نجار
  ti: ጸራቢ

loodgieter:
  article: de
  plural: loodgieters
  level: A2
  nl: Iemand die kranen en waterleidingen repareert.
  example: De kraan lekt, dus ik bel de loodgieter.
  picture: own/plumber-with-pipe
  like: monteur, lekkage, repareren, reparatie, kraan, wastafel, gootsteen, beroep
  en: plumber
  ar: سبّاك
  tr: tesisatçı
  uk: сантехнік
  fa: لوله‌کش، نلدوان
  ti: ሰራሕተኛ ቡምባ, ኢድራውሊኮ

tolk:
  article: de
  plural: tolken
  level: A2
  nl: Iemand die een gesprek vertaalt.
  example: Bij het gesprek met de dokter is een tolk.
  like: vertalen, beroep
  en: interpreter
  ar: مترجم شفهي
  tr: tercüman
  uk: усний перекладач
  fa: ترجمان، مترجم شفاهی
  ti: ኣስተርጓሚ

veiligheidshesje:
  article: het
  plural: veiligheidshesjes
  forms: hesje, hesjes
  level: B1
  nl: Geel of oranje kledingstuk zonder mouwen. Zo ziet iedereen je goed.
  example: Bij werk aan de weg draag je een veiligheidshesje.
  picture: fluent/safety-vest
  like: kleding, jas, bouwvakker
  en: safety vest
  ar: سترة عاكسة
  tr: reflektörlü yelek
  uk: світловідбивний жилет
  fa: جلیقهٔ ایمنی، واسکت ایمنی
  ti: ናይ ድሕነት ሰደርያ
