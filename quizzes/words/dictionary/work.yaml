# Model-written. No teacher or native speaker has reviewed these words.

werk:
  article: het
  plural: none
  level: A1
  nl: Wat je doet om geld te verdienen.
  example: Ik ga met de bus naar mijn werk.
  like: baan, werken, beroep, taak, kok, monteur, bouwvakker, schoonmaker, timmerman, vergadering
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
  like: werk, baan, samenwerken, verdienen, kapper, monteur, bouwvakker, schoonmaker, loodgieter, vergadering
  en: to work
  ar: يعمل، يشتغل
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
  like: werk, werken, beroep, vacature, kok, kapper, monteur, bouwvakker, schoonmaker, timmerman
  en: job
  ar: وظيفة
  tr: iş, pozisyon
  uk: місце роботи
  fa: شغل، وظیفه
  ti: ስራሕ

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
  like: salaris, loon, inkomen, minimumloon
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
  like: baan, cv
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
  like: gesprek, solliciteren, vergadering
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
  like: cv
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
  like: tijdelijk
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
  like: bedrijf, kantoor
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
  cues: werk, dienst, week, les, school, uren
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
  like: rusten, verlof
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
  ti: ዘይምሉእ ግዜ, ፍርቂ ግዜ

tijdelijk:
  class: adjective
  forms: tijdelijke
  level: A2
  nl: Niet voor altijd, bijvoorbeeld voor een paar maanden.
  example: Dit werk is tijdelijk, alleen voor de zomer.
  like: proeftijd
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
  like: zelfstandige, werkgever, eigenaar, baas, boer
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
  ar: يُبلغ عن مرضه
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
  like: werken, helpen, team, collega
  en: to work together
  ar: يتعاون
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
  like: bakker, koken, beroep, slager, werken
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
  like: knippen, haar, schaar, beroep, werk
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
  like: boerderij, beroep, werk, werken, baan, werknemer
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
  like: bouwen, timmerman, monteur, helm, veiligheidshesje, beroep, loodgieter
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
  like: schoonmaken, poetsen, vegen, bezem, emmer, schoon, opruimen, beroep, loodgieter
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
  like: rijden, piloot, conducteur, taxi, beroep, werk, werken, baan, werknemer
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
  like: post, brief, envelop, bezorgen, beroep, werk, werken, baan, werknemer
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
  like: brandweer, brand, beroep, werk, werken, baan, werknemer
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
  like: bouwvakker, monteur, hamer, hout, bouwen, repareren, gereedschap, beroep, werken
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
  like: monteur, lekkage, repareren, reparatie, kraan, wastafel, gootsteen, beroep, werk, baan, werknemer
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

afdeling:
  article: de
  plural: afdelingen
  level: A2
  nl: Een deel van een bedrijf of een ziekenhuis.
  example: Op welke afdeling werk jij?
  like: team, sector, kantoor, vergadering
  en: department
  ar: قسم
  tr: bölüm
  uk: відділ
  fa: بخش
  ti: ክፍሊ

arbeidscontract:
  article: het
  plural: arbeidscontracten
  forms: arbeidsovereenkomst
  level: B1
  nl: Een papier met de afspraken tussen jou en je baas.
  example: In mijn arbeidscontract staat hoeveel uur ik werk.
  like: contract, cao, cv
  en: employment contract
  ar: عقد عمل
  tr: iş sözleşmesi
  uk: трудовий договір
  fa: قرارداد کار
  ti: ውዕል ስራሕ

architect:
  article: de
  plural: architecten
  level: B1
  nl: Iemand die bedenkt en tekent hoe een gebouw wordt.
  example: De architect tekent een nieuwe school.
  like: beroep
  en: architect
  ar: مهندس معماري
  tr: mimar
  uk: архітектор
  fa: معمار
  ti: ስነ-ህንጸኛ

bedrijf:
  article: het
  plural: bedrijven
  level: A2
  nl: Een zaak die iets maakt of verkoopt.
  example: Ik werk bij een klein bedrijf.
  like: organisatie, fabriek, winkel, werkgever, kantoor
  en: company
  ar: شركة
  tr: şirket
  uk: компанія
  fa: شرکت
  ti: ትካል

begeleider:
  article: de
  plural: begeleiders
  level: B1
  nl: Iemand die je een tijd helpt en de weg wijst.
  example: Mijn begeleider legt het werk uit.
  like: docent, baas
  en: guide, supervisor
  ar: مرشد
  tr: rehber
  uk: наставник
  fa: شخص راهنما، سرپرست
  ti: ኣማኻሪ

beoordelen:
  verb: beoordeelt, beoordeelde, heeft beoordeeld
  forms: beoordeel, beoordeelden
  level: B1
  nl: Zeggen of iets goed genoeg is.
  example: De docent gaat mijn werk beoordelen.
  like: controleren, controle, onderzoeken
  en: to assess
  ar: يقيّم
  tr: değerlendirmek
  uk: оцінювати
  fa: ارزیابی کردن
  ti: ምግምጋም

beroep:
  article: het
  plural: beroepen
  cues: werk, werken, opleiding, leren, kiezen, baan, diploma, vak, mbo
  level: A1
  nl: Het werk dat je hebt geleerd.
  example: Wat is uw beroep?
  like: werk, baan, vak, schilder
  en: profession
  ar: مهنة
  tr: meslek
  uk: професія
  fa: شغل، حرفه
  ti: ሞያ

brutoloon:
  article: het
  plural: brutolonen
  forms: bruto
  level: B1
  nl: Je loon voordat de belasting eraf gaat.
  example: Mijn brutoloon staat in mijn contract.
  like: loon, salaris, inkomen
  en: gross pay
  ar: الأجر الإجمالي
  tr: brüt ücret
  uk: зарплата до податків
  fa: معاش ناخالص، حقوق ناخالص
  ti: ደሞዝ ቅድሚ ግብሪ

cao:
  article: de
  plural: cao's
  level: B1
  nl: Afspraken over loon en werktijd voor iedereen met hetzelfde soort werk.
  example: In de cao staat hoeveel vrije dagen je hebt.
  like: arbeidscontract, contract
  en: collective labour agreement
  ar: اتفاقية عمل جماعية
  tr: toplu iş sözleşmesi
  uk: колективний договір
  fa: قرارداد جمعی کار
  ti: ሓባራዊ ውዕል ስራሕ

collega:
  article: de
  plural: collega's
  level: A1
  nl: Iemand met wie je samen werkt.
  example: Ik eet in de pauze met een collega.
  like: werknemer, personeel, team
  en: colleague
  ar: زميل
  tr: iş arkadaşı
  uk: колега
  fa: همکار
  ti: መሳርሕቲ

contract:
  article: het
  plural: contracten
  level: A2
  nl: Afspraken op papier, met een handtekening.
  example: Lees het contract goed voordat je tekent.
  like: arbeidscontract, huurcontract, afspraak, document, cao, cv
  en: contract
  ar: عقد
  tr: sözleşme
  uk: договір
  fa: قرارداد
  ti: ውዕል

directie:
  article: de
  plural: directies
  level: B1
  nl: De bazen van een bedrijf of een school.
  example: De directie van de school stuurt een brief.
  like: bestuur, baas, werkgever, vergadering
  en: management
  ar: الإدارة
  tr: yönetim
  uk: дирекція
  fa: مدیریت
  ti: ኣመሓደርቲ

fabriek:
  article: de
  plural: fabrieken
  level: A2
  nl: Een groot gebouw waar machines dingen maken.
  example: In deze fabriek maken ze fietsen.
  picture: fluent/factory
  like: bedrijf, gebouw, werk, werken
  en: factory
  ar: مصنع
  tr: fabrika
  uk: фабрика
  fa: کارخانه
  ti: ፋብሪካ

inkomen:
  article: het
  plural: inkomens
  forms: inkomsten
  level: A2
  nl: Het geld dat je elke maand krijgt.
  example: Wij leven van één inkomen.
  like: loon, salaris, uitkering, nettoloon, brutoloon, pensioen
  en: income
  ar: دخل
  tr: gelir
  uk: дохід
  fa: درآمد، عاید
  ti: ኣታዊ

loon:
  article: het
  plural: lonen
  forms: jaarloon
  level: A2
  nl: Het geld dat je krijgt voor je werk.
  example: Ik krijg mijn loon aan het einde van de maand.
  like: salaris, inkomen, brutoloon, nettoloon, minimumloon
  en: pay, wages
  ar: أجر
  tr: ücret, maaş
  uk: зарплата
  fa: معاش، دستمزد
  ti: ደሞዝ

loonstrook:
  article: de
  plural: loonstroken
  forms: loonstrookje
  level: B1
  nl: Een papier waarop staat hoeveel je hebt verdiend.
  example: Op mijn loonstrook staan mijn uren.
  like: loon, salaris
  en: payslip
  ar: قسيمة الراتب
  tr: maaş bordrosu
  uk: розрахунковий лист
  fa: فیش معاش، فیش حقوق
  ti: ወረቐት ደሞዝ

minimumloon:
  article: het
  plural: minimumlonen
  level: B1
  nl: Het laagste loon dat de wet goed vindt.
  example: Je baas moet minstens het minimumloon betalen.
  like: loon, salaris, inkomen, brutoloon
  en: minimum wage
  ar: الحد الأدنى للأجور
  tr: asgari ücret
  uk: мінімальна зарплата
  fa: حداقل دستمزد
  ti: ዝተሓተ ደሞዝ

onderhandelen:
  verb: onderhandelt, onderhandelde, heeft onderhandeld
  forms: onderhandel, onderhandelden
  level: B1
  nl: Praten tot je het samen eens bent.
  example: We onderhandelen over de prijs van de auto.
  like: praten, afspreken, vergadering
  en: to negotiate
  ar: يتفاوض
  tr: pazarlık etmek
  uk: вести переговори
  fa: مذاکره کردن
  ti: ምዝታይ

ontslag:
  article: het
  plural: ontslagen
  level: B1
  nl: Je baan stopt.
  example: Na zijn ontslag zoekt hij ander werk.
  like: ontslaan, werkloos, opzeggen
  en: dismissal
  ar: فصل من العمل
  tr: işten çıkarma
  uk: звільнення
  fa: اخراج از کار
  ti: ካብ ስራሕ ምስንባት

ontslaan:
  verb: ontslaat, ontsloeg, heeft ontslagen
  forms: ontsla, ontsloegen
  level: B1
  nl: Als baas zeggen dat iemand niet meer bij je mag werken.
  example: Het bedrijf moet tien mensen ontslaan.
  like: ontslag, opzeggen
  en: to dismiss, to fire
  ar: يفصل من العمل
  tr: işten çıkarmak
  uk: звільняти
  fa: اخراج کردن
  ti: ካብ ስራሕ ምብራር

pensioen:
  article: het
  plural: pensioenen
  level: A2
  nl: Geld voor als je oud bent en niet meer werkt.
  example: Mijn vader werkt niet meer en krijgt pensioen.
  like: uitkering, inkomen
  en: pension
  ar: معاش التقاعد
  tr: emekli maaşı
  uk: пенсія
  fa: تقاعد، بازنشستگی
  ti: ጡረታ

personeel:
  article: het
  plural: none
  level: A2
  nl: De mensen die ergens werken.
  example: Het restaurant zoekt nieuw personeel.
  like: werknemer, collega, team
  en: staff
  ar: الموظفون
  tr: personel
  uk: персонал
  fa: کارکنان
  ti: ሰራሕተኛታት

schilder (huis):
  article: de
  plural: schilders
  cues: muur, muren, deuren, kozijnen, plafond, ladder, verft, verhuurder, klus
  level: A2
  nl: Iemand die voor zijn werk muren en deuren verft.
  example: De schilder verft onze deuren wit.
  like: verven, bouwvakker
  en: house painter
  ar: دهّان
  tr: boyacı
  uk: маляр
  fa: رنگمال، نقاش ساختمان
  ti: ቀባኢ ሕብሪ

sector:
  article: de
  plural: sectoren
  level: B1
  nl: Alle bedrijven met hetzelfde soort werk.
  example: In welke sector wil je werken?
  like: afdeling
  en: sector
  ar: قطاع
  tr: sektör
  uk: галузь
  fa: بخش، سکتور
  ti: ጽላት

solliciteren:
  verb: solliciteert, solliciteerde, heeft gesolliciteerd
  forms: sollicitatie, solliciteer, solliciteerden
  level: A2
  nl: Laten weten dat je een baan wilt hebben.
  example: Ik ga solliciteren bij de supermarkt.
  like: sollicitant, sollicitatiegesprek, aanvragen
  en: to apply for a job
  ar: يتقدّم لوظيفة
  tr: işe başvurmak
  uk: подаватися на роботу
  fa: درخواست کار دادن
  ti: ንስራሕ ምምልካት

sollicitant:
  article: de
  plural: sollicitanten
  level: B1
  nl: Iemand die vraagt om een baan.
  example: De sollicitant vertelt over haar ervaring.
  like: solliciteren, cv, sollicitatiegesprek
  en: job applicant
  ar: متقدّم لوظيفة
  tr: iş başvurusu yapan kişi
  uk: кандидат на посаду
  fa: متقاضی کار
  ti: ኣመልካቲ ስራሕ

vakantiegeld:
  article: het
  plural: none
  level: B1
  nl: Extra loon dat je elk jaar krijgt.
  example: Van mijn vakantiegeld koop ik een fiets.
  like: loon, salaris, inkomen
  en: holiday pay
  ar: بدل الإجازة
  tr: tatil parası
  uk: відпускні
  fa: پول رخصتی، پول تعطیلات
  ti: ገንዘብ ዕረፍቲ

vakbond:
  article: de
  plural: vakbonden
  level: B1
  nl: Een vereniging die opkomt voor mensen die werken.
  example: De vakbond wil een hoger loon.
  like: vereniging, organisatie
  en: trade union
  ar: نقابة
  tr: sendika
  uk: профспілка
  fa: اتحادیهٔ کارگری
  ti: ማሕበር ሰራሕተኛታት

verantwoordelijk:
  class: adjective
  forms: verantwoordelijke
  level: B1
  nl: Jij moet zorgen dat het goed gaat.
  example: Ouders zijn verantwoordelijk voor hun kinderen.
  like: schuldig, plicht
  en: responsible
  ar: مسؤول
  tr: sorumlu
  uk: відповідальний
  fa: مسئول
  ti: ሓላፍነት ዘለዎ

verdienen:
  verb: verdient, verdiende, heeft verdiend
  forms: verdien, verdienden
  level: A2
  nl: Geld krijgen voor je werk.
  example: Hoeveel ga je verdienen in je nieuwe baan?
  like: krijgen, ontvangen, loon, salaris, inkomen
  en: to earn
  ar: يكسب
  tr: kazanmak
  uk: заробляти
  fa: درآمد داشتن
  ti: ኣታዊ ምርካብ

vergadering:
  article: de
  plural: vergaderingen
  level: A2
  nl: Mensen komen bij elkaar om over het werk te praten.
  example: De vergadering begint om negen uur.
  picture: health/group-discussion-meetingx3
  like: gesprek, praten, spreken, groep, team, samenwerken, collega, personeel, afspraak, mening, samen, vertellen
  en: meeting
  ar: اجتماع
  tr: toplantı
  uk: нарада
  fa: جلسه
  ti: ኣኼባ

voorzitter:
  article: de
  plural: voorzitters
  level: B1
  nl: Iemand die een vergadering of een groep leidt.
  example: De voorzitter opent de vergadering.
  like: baas, bestuur, vergadering, directie
  en: chairperson
  ar: رئيس الجلسة
  tr: başkan
  uk: голова
  fa: رئیس جلسه
  ti: ኣቦ መንበር

vrijwillig:
  class: adjective
  forms: vrijwillige
  level: B1
  nl: Je doet het omdat je het wilt. Het moet niet.
  example: Zij helpt vrijwillig in het buurthuis.
  like: vrijwilliger, gratis
  en: voluntary
  ar: طوعي
  tr: gönüllü
  uk: добровільний
  fa: داوطلبانه
  ti: ወለንታዊ

vrijwilliger:
  article: de
  plural: vrijwilligers
  level: A2
  nl: Iemand die werkt zonder loon, om te helpen.
  example: Ik werk als vrijwilliger in de bibliotheek.
  like: vrijwillig
  en: volunteer
  ar: متطوّع
  tr: gönüllü çalışan
  uk: волонтер
  fa: داوطلب
  ti: ወለንተኛ

werkgever:
  article: de
  plural: werkgevers
  level: A2
  nl: De persoon of het bedrijf waarvoor je werkt.
  example: Mijn werkgever betaalt mijn cursus.
  like: baas, bedrijf, directie, ondernemer
  en: employer
  ar: صاحب العمل
  tr: işveren
  uk: роботодавець
  fa: کارفرما
  ti: ኣስራሒ

werkloos:
  class: adjective
  forms: werkloze
  level: A2
  nl: Zonder baan.
  example: De fabriek ging dicht en nu ben ik werkloos.
  like: ontslag, ontslaan
  en: unemployed
  ar: عاطل عن العمل
  tr: işsiz
  uk: безробітний
  fa: بیکار
  ti: ስራሕ ኣልቦ

werknemer:
  article: de
  plural: werknemers
  level: A2
  nl: Iemand die voor een baas werkt.
  example: Elke werknemer krijgt een loonstrook.
  like: personeel, collega, ambtenaar, kok, kapper, monteur, bouwvakker, schoonmaker, timmerman
  en: employee
  ar: موظف
  tr: çalışan
  uk: працівник
  fa: کارمند
  ti: ሰራሕተኛ

zelfstandige:
  article: de
  plural: zelfstandigen
  forms: zzp'er
  level: B1
  nl: Iemand met een eigen bedrijf, zonder baas.
  example: Als zelfstandige zoek ik zelf mijn klanten.
  like: ondernemer, baas, boer
  en: self-employed person
  ar: عامل لحسابه الخاص
  tr: serbest çalışan
  uk: самозайнята особа
  fa: صاحب کار آزاد
  ti: ናይ ገዛእ ርእሱ ስራሕ ዘለዎ

bepaalde tijd:
  article: de
  plural: none
  level: B1
  nl: Een periode met een einddatum, bijvoorbeeld in je contract.
  example: Ik heb een contract voor bepaalde tijd.
  like: tijdelijk, proeftijd
  en: fixed term
  ar: مدة محددة
  tr: belirli süre
  uk: визначений строк
  fa: مدت معین
  ti: ውሱን ግዜ
