# Model-written. No teacher or native speaker has reviewed these words.

gemeentehuis:
  article: het
  plural: gemeentehuizen
  level: A2
  nl: Het gebouw waar de burgemeester werkt en waar je een paspoort aanvraagt.
  example: Ik haal mijn rijbewijs op bij het gemeentehuis.
  like: gemeente, gebouw
  en: town hall
  ar: مبنى البلدية
  tr: belediye binası
  uk: ратуша, мерія
  fa: ساختمان شهرداری، شاروالی
  ti: ቤት ጽሕፈት ምምሕዳር ከተማ

loket:
  article: het
  plural: loketten
  level: A2
  nl: Een balie, vaak met glas, waar een medewerker je helpt.
  example: U kunt uw formulier bij het loket afgeven.
  picture: own/service-window
  like: kassa, gemeentehuis, informatie, ambtenaar, klant, hulp, kantoor, raam
  en: service counter
  ar: شبّاك الخدمة
  tr: gişe
  uk: віконце обслуговування
  fa: باجه، غرفه
  ti: መስኮት ኣገልግሎት

formulier:
  article: het
  plural: formulieren
  level: A1
  nl: Een papier met vragen en lege vakjes voor je gegevens.
  example: Schrijf uw naam en adres op het formulier.
  picture: own/blank-form
  like: document, papier, invullen, aanvraag, brief, kopie, bewijs, toets, examen, bladzijde, gegevens
  en: form
  ar: استمارة
  tr: form
  uk: бланк, анкета
  fa: فرم، فورمه
  ti: ቅጥዒ, ፎርም

handtekening:
  article: de
  plural: handtekeningen
  level: A2
  nl: Je naam, zoals alleen jij die onder een contract schrijft.
  example: Zet hier uw handtekening.
  picture: own/signature-line
  like: ondertekenen, naam, schrijven, document, contract, formulier, invullen, bewijs
  en: signature
  ar: توقيع
  tr: imza
  uk: підпис
  fa: امضا
  ti: ፌርማ, ክታም

kopie:
  article: de
  plural: kopieën
  forms: kopietje
  level: A2
  nl: Een tweede papier met precies hetzelfde erop.
  example: Ik maak een kopie van mijn diploma.
  like: document
  en: copy
  ar: نسخة
  tr: fotokopi, kopya
  uk: копія
  fa: کپی
  ti: ቅዳሕ

document:
  article: het
  plural: documenten
  level: A2
  nl: Een belangrijk papier, zoals een diploma of een contract.
  example: Bewaar dit document goed.
  like: papier, formulier, bewijs, paspoort, kopie, brief, contract, diploma, identiteitsbewijs
  en: document
  ar: وثيقة
  tr: belge
  uk: документ
  fa: سند
  ti: ሰነድ

bewijs:
  article: het
  plural: bewijzen
  level: A2
  nl: Iets waarmee je laat zien dat het waar is.
  example: De bon is het bewijs dat u betaald hebt.
  like: document, bon
  en: proof
  ar: إثبات، دليل
  tr: kanıt
  uk: доказ, підтвердження
  fa: مدرک، ثبوت
  ti: መርትዖ

paspoort:
  article: het
  plural: paspoorten
  level: A1
  nl: Een boekje met je foto en je naam, om naar een ander land te reizen.
  example: Bij de grens laat ik mijn paspoort zien.
  picture: own/passport-book
  like: identiteitsbewijs, document, bewijs, nationaliteit, boek, reizen
  en: passport
  ar: جواز سفر
  tr: pasaport
  uk: паспорт
  fa: پاسپورت
  ti: ፓስፖርት

burgerservicenummer:
  article: het
  plural: burgerservicenummers
  forms: BSN
  level: A2
  nl: Je eigen negen cijfers voor contact met de overheid en de zorg.
  example: Uw burgerservicenummer staat op uw loonstrook.
  like: nummer, identiteitsbewijs, DigiD
  en: citizen service number
  ar: رقم خدمة المواطن
  tr: vatandaşlık hizmet numarası
  uk: особистий номер громадянина
  fa: شماره خدمات شهروندی
  ti: ቁጽሪ ኣገልግሎት ዜጋ

DigiD:
  article: de
  plural: none
  level: A2
  nl: Hiermee log je in op websites van de overheid.
  example: Geef uw DigiD nooit aan iemand anders.
  like: wachtwoord, inloggen, identiteitsbewijs
  en: digital ID for government websites
  ar: الهوية الرقمية
  tr: dijital kimlik
  uk: цифровий ідентифікатор
  fa: هویت دیجیتال
  ti: ዲጂታላዊ መንነት

Belastingdienst:
  article: de
  plural: none
  level: A2
  nl: Aan deze organisatie betaal je een deel van je inkomen, voor de staat.
  example: Ik heb een brief van de Belastingdienst gekregen.
  like: belasting, overheid, organisatie
  en: tax office
  ar: مصلحة الضرائب
  tr: vergi dairesi
  uk: податкова служба
  fa: اداره مالیات
  ti: ቤት ጽሕፈት ግብሪ

asiel:
  article: het
  plural: none
  level: B1
  nl: Bescherming in een ander land, omdat je eigen land niet veilig voor je is.
  example: Zij heeft in Nederland asiel aangevraagd.
  like: verblijfsvergunning
  en: asylum
  ar: لجوء
  tr: iltica, sığınma
  uk: притулок
  fa: پناهندگی
  ti: ዑቕባ

geldig:
  class: adjective
  forms: geldige
  level: A2
  nl: "Je mag een pas of kaartje nog gebruiken: de datum is niet voorbij."
  example: Mijn paspoort is nog een jaar geldig.
  en: valid
  ar: ساري المفعول
  tr: geçerli
  uk: дійсний
  fa: معتبر
  ti: ግዜኡ ዘይሓለፎ, ቅቡል

informatie:
  article: de
  plural: none
  forms: info
  level: A1
  nl: Wat je hoort of leest om meer over iets te weten.
  example: Meer informatie vindt u op onze website.
  like: gegevens, advies
  en: information
  ar: معلومات
  tr: bilgi
  uk: інформація
  fa: معلومات، اطلاعات
  ti: ሓበሬታ

hulp:
  article: de
  plural: none
  level: A1
  nl: Wat een ander voor je doet als je het niet alleen kunt.
  example: Bedankt voor je hulp!
  like: helpen, zorg, eerste hulp, brandweer
  en: help
  ar: مساعدة
  tr: yardım
  uk: допомога
  fa: کمک
  ti: ሓገዝ

probleem:
  article: het
  plural: problemen
  forms: probleempje
  level: A1
  nl: Iets wat niet goed gaat. Je zoekt er een oplossing voor.
  example: Ik heb een probleem met mijn pinpas.
  like: storing, gevaar, brand
  en: problem
  ar: مشكلة
  tr: sorun
  uk: проблема
  fa: مشکل
  ti: ጸገም

invullen:
  verb: vult in, vulde in, heeft ingevuld
  forms: invul, invult, invulde, invulden
  level: A1
  nl: Je gegevens op de lege plekken van een formulier schrijven.
  example: Wilt u hier uw geboortedatum invullen?
  like: schrijven, aanvragen, ondertekenen
  en: to fill in
  ar: يملأ استمارة
  tr: doldurmak
  uk: заповнювати
  fa: پر کردن فرم
  ti: ቅጥዒ መልአ

ondertekenen:
  verb: ondertekent, ondertekende, heeft ondertekend
  forms: onderteken, ondertekenden
  level: A2
  nl: Je naam onder een brief of contract zetten, omdat je het ermee eens bent.
  example: U moet het huurcontract nog ondertekenen.
  like: handtekening, tekenen
  en: to sign
  ar: يوقّع
  tr: imzalamak
  uk: підписувати
  fa: امضا کردن
  ti: ፈረመ

doorgeven:
  verb: geeft door, gaf door, heeft doorgegeven
  forms: doorgeef, doorgeeft, doorgaf, doorgaven
  level: A2
  nl: Nieuwe informatie aan iemand laten weten, bijvoorbeeld na een verhuizing.
  example: Ik moet mijn nieuwe adres aan de gemeente doorgeven.
  like: melden, vertellen, zeggen
  en: to pass on, to report
  ar: يُبلغ
  tr: bildirmek
  uk: повідомляти, передавати
  fa: اطلاع دادن
  ti: ኣመሓላለፈ, ሓበረ

politie:
  article: de
  plural: none
  level: A1
  nl: De organisatie die zorgt voor orde op straat en dieven oppakt.
  example: Mijn fiets is gestolen, dus ik bel de politie.
  like: politieagent, politieauto, hulp, organisatie
  en: police
  ar: الشرطة
  tr: polis
  uk: поліція
  fa: پلیس
  ti: ፖሊስ

politieagent:
  article: de
  plural: politieagenten
  forms: agent, agenten, politieagente
  level: A2
  nl: Een man of vrouw in uniform die je een boete kan geven of kan oppakken.
  example: De politieagent vraagt naar mijn rijbewijs.
  picture: fluent/police-officer
  like: politie, conducteur, piloot, soldaat, man
  en: police officer
  ar: شرطي
  tr: polis memuru
  uk: поліцейський
  fa: مأمور پلیس
  ti: ኣባል ፖሊስ

politieauto:
  article: de
  plural: politieauto's
  level: A2
  nl: Agenten rijden erin. Hij heeft een blauw zwaailicht.
  example: Er staat een politieauto in onze straat.
  picture: own/dutch-police-car
  like: politie, auto, ambulance, politieagent
  en: police car
  ar: سيارة شرطة
  tr: polis arabası
  uk: поліцейське авто
  fa: ماشین پلیس، موتر پولیس
  ti: መኪና ፖሊስ

brandweer:
  article: de
  plural: none
  level: A2
  nl: Deze mensen komen met een rode wagen om vuur te blussen.
  example: De brandweer was er heel snel.
  picture: fluent/fire-engine
  like: brandweerman, vrachtwagen, brand, auto, noodnummer
  en: fire brigade
  ar: فرقة الإطفاء
  tr: itfaiye
  uk: пожежна служба
  fa: آتش‌نشانی، اطفائیه
  ti: መጥፋእቲ ሓዊ

brand:
  article: de
  plural: branden
  forms: brandje
  level: A2
  nl: Gevaarlijk vuur, bijvoorbeeld in een huis of een bos.
  example: Gebruik bij brand nooit de lift.
  picture: own/burning-house
  like: vuur, huis, gevaar, gevaarlijk, brandweer, schade
  en: fire, blaze
  ar: حريق
  tr: yangın
  uk: пожежа
  fa: آتش‌سوزی
  ti: ባርዕ

noodnummer:
  article: het
  plural: noodnummers
  level: A2
  nl: "Dit bel je als iemand in groot gevaar is: 112."
  example: Bel bij een ernstig ongeluk het noodnummer.
  picture: own/emergency-112
  like: telefoon, telefoonnummer, nummer, bellen, spoed, meldkamer, politie, brandweer, ambulance, hulp
  en: emergency number
  ar: رقم الطوارئ
  tr: acil durum numarası
  uk: номер екстреної допомоги
  fa: شماره اضطراری
  ti: ቁጽሪ ህጹጽ ረድኤት

dief:
  article: de
  plural: dieven
  level: A2
  nl: Iemand die spullen van een ander steelt.
  example: Een dief heeft mijn tas meegenomen.
  picture: own/masked-thief
  like: stelen, gestolen, misdrijf, strafbaar
  en: thief
  ar: لص
  tr: hırsız
  uk: злодій
  fa: دزد
  ti: ሰራቒ

stelen:
  verb: steelt, stal, heeft gestolen
  forms: steel, stalen
  level: A2
  nl: Iets van een ander pakken en houden, terwijl dat niet mag.
  example: Iemand wilde mijn fiets stelen.
  like: dief, gestolen, pakken
  en: to steal
  ar: يسرق
  tr: çalmak
  uk: красти
  fa: دزدیدن
  ti: ሰረቐ

veilig:
  class: adjective
  forms: veilige, veiliger, veiligst
  level: A2
  nl: "Zonder gevaar: je hoeft niet bang te zijn."
  example: Hier kunnen de kinderen veilig spelen.
  en: safe
  ar: آمن
  tr: güvenli
  uk: безпечний
  fa: امن
  ti: ውሑስ

gevaarlijk:
  class: adjective
  forms: gevaarlijke, gevaarlijker, gevaarlijkst
  level: A2
  nl: "Pas op: er kan een ongeluk of iets ergs gebeuren."
  example: Fietsen zonder licht is gevaarlijk.
  picture: fluent/warning
  like: gevaar, oppassen, voorzichtig, waarschuwen, verkeersbord, driehoek, probleem, belangrijk, verboden
  en: dangerous
  ar: خطير
  tr: tehlikeli
  uk: небезпечний
  fa: خطرناک
  ti: ሓደገኛ

verboden:
  class: adjective
  level: A2
  nl: Het mag niet.
  example: Roken is hier verboden.
  picture: fluent/prohibited
  like: verbieden, strafbaar, verkeersbord, nee, niet, geen, stoppen, cirkel, gevaarlijk
  en: forbidden
  ar: ممنوع
  tr: yasak
  uk: заборонений
  fa: ممنوع
  ti: ክልኩል

aangifte:
  article: de
  plural: aangiften
  forms: aangiftes
  level: B1
  nl: Je geeft iets officieel door, bijvoorbeeld aan de politie of de Belastingdienst.
  example: Mijn fiets is weg, dus ik doe aangifte.
  like: melden, doorgeven, formulier
  en: official report, declaration
  ar: بلاغ، إقرار رسمي
  tr: resmî bildirim, beyan
  uk: офіційна заява, декларація
  fa: گزارش رسمی، اظهارنامه
  ti: ወግዓዊ ምሕባር

aanvraag:
  article: de
  plural: aanvragen
  level: A2
  nl: Je vraagt officieel om iets.
  example: De gemeente heeft mijn aanvraag ontvangen.
  like: aanvragen, formulier, vraag, aangifte
  en: application
  ar: طلب رسمي
  tr: başvuru
  uk: заявка
  fa: درخواست
  ti: ምልክታ

aanvragen:
  verb: vraagt aan, vroeg aan, heeft aangevraagd
  forms: aanvraagt, aanvroeg, vraag je aan
  level: A2
  nl: Officieel laten weten dat je iets wilt krijgen, zoals een paspoort.
  example: Ik wil een nieuw paspoort aanvragen.
  like: aanvraag, vragen, bestellen, formulier, loket
  en: to apply for
  ar: يقدّم طلبًا
  tr: başvurmak
  uk: подавати заявку
  fa: درخواست دادن
  ti: ምምልካት

aansprakelijkheidsverzekering:
  article: de
  plural: aansprakelijkheidsverzekeringen
  level: B1
  nl: Deze verzekering betaalt als jij iets van een ander kapotmaakt.
  example: Mijn aansprakelijkheidsverzekering betaalt het kapotte raam van de buren.
  like: verzekering
  en: liability insurance
  ar: تأمين المسؤولية المدنية
  tr: sorumluluk sigortası
  uk: страхування відповідальності
  fa: بیمهٔ مسئولیت
  ti: መድሕን ተሓታትነት

ambtenaar:
  article: de
  plural: ambtenaren
  level: B1
  nl: Iemand die voor de overheid werkt.
  example: De ambtenaar aan het loket helpt mij.
  like: werknemer, politie, politieagent
  en: civil servant
  ar: موظف حكومي
  tr: memur
  uk: державний службовець
  fa: کارمند دولت
  ti: ሰራሕተኛ መንግስቲ

belasting:
  article: de
  plural: belastingen
  forms: belastinggeld
  level: A2
  nl: Geld dat je aan de overheid moet betalen.
  example: Over je loon betaal je belasting.
  like: Belastingdienst, premie, aangifte
  en: tax
  ar: ضريبة
  tr: vergi
  uk: податок
  fa: مالیات
  ti: ግብሪ

besluit:
  article: het
  plural: besluiten
  level: B1
  nl: Wat iemand heeft gekozen, na goed nadenken.
  example: Het besluit van de gemeente staat in de brief.
  like: beslissen, uitspraak
  en: decision
  ar: قرار
  tr: karar
  uk: рішення
  fa: تصمیم
  ti: ውሳነ

bezwaar:
  article: het
  plural: bezwaren
  level: B1
  nl: Je laat officieel weten dat je het niet eens bent met een besluit.
  example: Ik maak bezwaar tegen de boete.
  like: klacht, beroep, hoger beroep, kritiek
  en: objection
  ar: اعتراض
  tr: itiraz
  uk: заперечення, оскарження
  fa: اعتراض
  ti: ተቓውሞ

bijstand:
  article: de
  plural: none
  forms: bijstandsuitkering
  level: B1
  nl: Geld van de gemeente als je te weinig hebt om van te leven.
  example: Hij heeft geen inkomen en vraagt bijstand aan.
  like: uitkering, toeslag, hulp
  en: social assistance
  ar: إعانة اجتماعية
  tr: sosyal yardım
  uk: соціальна допомога
  fa: کمک‌هزینهٔ اجتماعی
  ti: ማሕበራዊ ሓገዝ

boete:
  article: de
  plural: boetes
  level: A2
  nl: Geld dat je als straf moet betalen.
  example: Ik reed te hard en kreeg een boete.
  like: straf, bon, belasting
  en: fine, penalty
  ar: غرامة
  tr: para cezası
  uk: штраф
  fa: جریمه
  ti: መቕጻዕቲ ገንዘብ

gegevens:
  article: de
  plural: none
  level: A2
  nl: Informatie, zoals je naam en je adres.
  example: Vul hier uw gegevens in.
  like: informatie, burgerservicenummer
  en: personal data
  ar: بيانات
  tr: veriler
  uk: дані
  fa: اطلاعات، مشخصات
  ti: ሓበሬታ

gemeente:
  article: de
  plural: gemeenten
  forms: gemeentes
  level: A1
  nl: Je stad of dorp, en het bestuur daarvan.
  example: Je vraagt een paspoort aan bij de gemeente.
  like: gemeentehuis, overheid, gemeenteraad, stad, dorp, loket
  en: municipality
  ar: بلدية
  tr: belediye
  uk: муніципалітет
  fa: شهرداری، شاروالی
  ti: ምምሕዳር ከተማ

gestolen:
  class: adjective
  level: A2
  nl: Meegenomen door een dief.
  example: De politie heeft mijn gestolen fiets gevonden.
  like: stelen, dief
  en: stolen
  ar: مسروق
  tr: çalınmış
  uk: вкрадений
  fa: دزدیده‌شده
  ti: ዝተሰርቀ

gevaar:
  article: het
  plural: gevaren
  level: A2
  nl: Er kan iets ergs gebeuren.
  example: Bel bij gevaar meteen de politie.
  like: gevaarlijk, ongeluk, noodnummer, verboden
  en: danger
  ar: خطر
  tr: tehlike
  uk: небезпека
  fa: خطر
  ti: ሓደጋ

identiteitsbewijs:
  article: het
  plural: identiteitsbewijzen
  forms: ID-bewijs
  level: A2
  nl: Een officiële kaart of een boekje dat laat zien wie je bent.
  example: Mag ik uw identiteitsbewijs zien?
  picture: fluent/identification-card
  like: paspoort, rijbewijs, verblijfsvergunning, document, bewijs, zorgpas, pinpas, ov-chipkaart, gegevens, stempas
  en: identity document
  ar: وثيقة هوية
  tr: kimlik belgesi
  uk: посвідчення особи
  fa: کارت هویت
  ti: ወረቐት መንነት

inburgering:
  article: de
  plural: none
  level: B1
  nl: De lessen en examens over de taal en het leven in Nederland.
  example: Voor mijn inburgering leer ik Nederlands.
  like: inburgeren, naturalisatie
  en: civic integration
  ar: الاندماج
  tr: uyum süreci
  uk: громадянська інтеграція
  fa: ادغام در جامعه
  ti: ምውህሃድ

inburgeren:
  verb: burgert in, burgerde in, is ingeburgerd
  forms: inburgert, inburger
  level: B1
  nl: De taal leren, en leren hoe het leven in Nederland gaat.
  example: Ik moet inburgeren en ga daarom naar school.
  like: inburgering, naturalisatie
  en: to integrate (as a newcomer)
  ar: يندمج
  tr: uyum sağlamak
  uk: інтегруватися
  fa: در جامعه ادغام شدن
  ti: ምስ ሕብረተሰብ ምውህሃድ

inschrijven:
  verb: schrijft in, schreef in, heeft ingeschreven
  forms: inschrijving, inschrijf, inschrijft, schrijf je in, schrijft je in
  level: A2
  nl: Je naam op een officiële lijst laten zetten.
  example: Ik wil me inschrijven bij de gemeente.
  like: invullen, melden, aanvragen
  en: to register
  ar: يسجّل
  tr: kayıt olmak
  uk: зареєструватися
  fa: ثبت‌نام کردن
  ti: ምምዝጋብ

kinderbijslag:
  article: de
  plural: none
  level: B1
  nl: Geld van de overheid voor ouders.
  example: Van de kinderbijslag koop ik kleren voor mijn zoon.
  like: toeslag, uitkering
  en: child benefit
  ar: إعانة الأطفال
  tr: çocuk parası
  uk: допомога на дітей
  fa: کمک‌هزینهٔ فرزند
  ti: ሓገዝ ቆልዑ

klacht:
  article: de
  plural: klachten
  cues: indienen, dient, winkel, bedrijf, verhuurder, brief, ontevreden, schrijven, overlast, discriminatie
  level: A2
  nl: Je laat een winkel of een organisatie weten dat iets niet goed is.
  example: Ik heb een klacht over de bezorging.
  like: bezwaar, kritiek, probleem, aangifte, melden
  en: complaint
  ar: شكوى
  tr: şikâyet
  uk: скарга
  fa: شکایت
  ti: ጥርዓን

melden:
  verb: meldt, meldde, heeft gemeld
  forms: meld, melding, meldden
  level: A2
  nl: Iets laten weten aan wie het moet weten.
  example: Je kunt een kapotte lantaarnpaal melden bij de gemeente.
  like: doorgeven, aangifte, zeggen, vertellen, ziekmelden, waarschuwen, noodnummer
  en: to report
  ar: يبلّغ
  tr: bildirmek
  uk: повідомляти
  fa: اطلاع دادن
  ti: ምሕባር

meldkamer:
  article: de
  plural: meldkamers
  level: B1
  nl: De mensen die opnemen als je het alarmnummer belt.
  example: De meldkamer stuurt een ambulance.
  like: noodnummer, politie
  en: emergency call centre
  ar: مركز اتصالات الطوارئ
  tr: acil çağrı merkezi
  uk: диспетчерська екстрених служб
  fa: مرکز تماس اضطراری
  ti: ማእከል ህጹጽ ጻውዒት

naturalisatie:
  article: de
  plural: naturalisaties
  level: B1
  nl: Je wordt officieel Nederlander.
  example: Na mijn naturalisatie vraag ik een Nederlands paspoort aan.
  like: inburgering, nationaliteit
  en: naturalisation
  ar: التجنّس
  tr: vatandaşlığa geçiş
  uk: натуралізація
  fa: گرفتن تابعیت
  ti: ዜግነት ምርካብ

officieel:
  class: adjective
  forms: officiële
  level: A2
  nl: Echt, volgens de regels.
  example: Dit is een officiële brief van de gemeente.
  like: geldig, echt, paspoort, identiteitsbewijs
  en: official
  ar: رسمي
  tr: resmî
  uk: офіційний
  fa: رسمی
  ti: ወግዓዊ

organisatie:
  article: de
  plural: organisaties
  level: A2
  nl: Een groep mensen die samen aan één taak werkt.
  example: Deze organisatie helpt mensen met schulden.
  like: vereniging, bedrijf, groep, team, brandweer, gemeente
  en: organisation
  ar: منظمة، مؤسسة
  tr: kuruluş
  uk: організація
  fa: سازمان
  ti: ትካል፣ ውድብ

overstappen (bedrijf):
  verb: stapt over, stapte over, is overgestapt
  forms: overstap, overstapt
  cues: verzekeraar, zorgverzekeraar, zorgverzekering, verzekering, energie, energiebedrijf, bank, contract, abonnement, goedkoper, december
  level: B1
  nl: Klant worden bij een ander bedrijf.
  example: Ik wil overstappen naar een andere verzekeraar.
  like: veranderen, opzeggen, ruilen
  en: to switch (provider)
  ar: ينتقل إلى شركة أخرى
  tr: geçiş yapmak
  uk: переходити до іншої компанії
  fa: شرکت را عوض کردن
  ti: ናብ ካልእ ትካል ምቕያር

premie:
  article: de
  plural: premies
  level: B1
  nl: Het geld dat je elke maand voor een verzekering betaalt.
  example: Ik betaal elke maand premie voor mijn zorgverzekering.
  like: eigen bijdrage, verzekering, verzekeren
  en: insurance premium
  ar: قسط التأمين
  tr: prim
  uk: страховий внесок
  fa: حق بیمه
  ti: ክፍሊት መድሕን

schade:
  article: de
  plural: none
  level: A2
  nl: Wat er kapot is, en wat dat kost.
  example: Na de storm is er schade aan het dak.
  like: kapot, ongeluk, probleem
  en: damage
  ar: ضرر
  tr: hasar
  uk: шкода, збитки
  fa: خسارت
  ti: ጉድኣት

toeslag:
  article: de
  plural: toeslagen
  level: B1
  nl: Extra geld van de overheid als je weinig verdient.
  example: Je kunt deze toeslag op internet aanvragen.
  like: huurtoeslag, zorgtoeslag, uitkering, bijstand, kinderbijslag
  en: benefit, allowance
  ar: بدل، إعانة
  tr: ödenek
  uk: державна доплата
  fa: کمک‌هزینه
  ti: ተወሳኺ ሓገዝ

toestemming:
  article: de
  plural: none
  level: A2
  nl: Iemand zegt dat het mag.
  example: De school vraagt toestemming voor de foto's.
  like: vergunning, mogen
  en: permission
  ar: إذن
  tr: izin
  uk: дозвіл
  fa: اجازه
  ti: ፍቓድ

uitkering:
  article: de
  plural: uitkeringen
  level: A2
  nl: Geld van de overheid als je geen werk hebt of niet kunt werken.
  example: Zij krijgt een uitkering en zoekt werk.
  like: bijstand, toeslag, inkomen, pensioen
  en: benefit payment
  ar: إعانة مالية
  tr: işsizlik veya sosyal yardım ödeneği
  uk: соціальна виплата
  fa: کمک مالی دولت
  ti: ደገፍ ገንዘብ

verblijfsvergunning:
  article: de
  plural: verblijfsvergunningen
  level: B1
  nl: Het bewijs dat je in Nederland mag wonen.
  example: Mijn verblijfsvergunning is nog een jaar geldig.
  like: vergunning, identiteitsbewijs, document, asiel, bewijs, paspoort
  en: residence permit
  ar: تصريح إقامة
  tr: oturma izni
  uk: дозвіл на проживання
  fa: اجازهٔ اقامت
  ti: መንበሪ ፍቓድ

vergunning:
  article: de
  plural: vergunningen
  level: B1
  nl: Een officieel papier waarop staat dat iets mag.
  example: Om hier te parkeren heb je een vergunning nodig.
  like: toestemming, verblijfsvergunning, document, bewijs, identiteitsbewijs
  en: permit
  ar: ترخيص
  tr: ruhsat
  uk: офіційний дозвіл
  fa: جواز
  ti: ፍቓድ

verlengen:
  verb: verlengt, verlengde, heeft verlengd
  forms: verleng, verlengden
  level: B1
  nl: Zorgen dat iets langer duurt.
  example: Mijn baas wil mijn contract verlengen.
  en: to extend, to renew
  ar: يمدّد
  tr: uzatmak
  uk: продовжувати
  fa: تمدید کردن
  ti: ምንዋሕ

verplicht:
  class: adjective
  forms: verplichte
  level: A2
  nl: Het moet.
  example: Een gordel is verplicht in de auto.
  like: moeten, plicht
  en: compulsory
  ar: إلزامي
  tr: zorunlu
  uk: обов’язковий
  fa: اجباری
  ti: ግዴታዊ

verzekeraar:
  article: de
  plural: verzekeraars
  forms: zorgverzekeraar, zorgverzekeraars
  level: B1
  nl: Het bedrijf waar je een verzekering hebt.
  example: Ik meld de schade bij mijn verzekeraar.
  like: verzekering, bedrijf, organisatie
  en: insurer
  ar: شركة التأمين
  tr: sigorta şirketi
  uk: страхова компанія
  fa: شرکت بیمه
  ti: ትካል መድሕን

verzekering:
  article: de
  plural: verzekeringen
  level: A2
  nl: Je betaalt elke maand. Gaat er iets mis, dan krijg je de kosten terug.
  example: De verzekering betaalt de schade.
  like: verzekeren, verzekeraar, zorgverzekering, basisverzekering, aanvullende verzekering, aansprakelijkheidsverzekering, premie
  en: insurance
  ar: تأمين
  tr: sigorta
  uk: страхування
  fa: بیمه
  ti: መድሕን

verzekeren:
  verb: verzekert, verzekerde, heeft verzekerd
  forms: verzeker
  level: B1
  nl: Met een bedrijf afspreken dat het betaalt als je schade hebt.
  example: Ik wil mijn nieuwe fiets verzekeren.
  like: verzekering, beschermen, verzekeraar
  en: to insure
  ar: يؤمّن
  tr: sigortalamak
  uk: страхувати
  fa: بیمه کردن
  ti: መድሕን ምእታው

vluchteling:
  article: de
  plural: vluchtelingen
  level: A2
  nl: Iemand die weg moest uit zijn land omdat het daar niet veilig is.
  example: Hij kwam als vluchteling naar Nederland.
  like: asiel, vluchten
  en: refugee
  ar: لاجئ
  tr: mülteci
  uk: біженець
  fa: پناهنده
  ti: ስደተኛ

tekenen (handtekening):
  verb: tekent, tekende, heeft getekend
  forms: teken, tekenden
  cues: akte, contract, formulier, handtekening, notaris, huurcontract, officieel, voordat, document
  level: A2
  nl: Je naam onder een papier zetten, omdat je het ermee eens bent.
  example: Wilt u het contract hier tekenen?
  like: ondertekenen, handtekening, schrijven, invullen
  en: to sign
  ar: يوقّع
  tr: imzalamak
  uk: підписувати
  fa: امضا کردن
  ti: ፈረመ

centrum (organisatie):
  article: het
  plural: centra
  cues: jeugd, gezin, helpt, hulp, medisch, geweld, zorg
  level: B1
  nl: Een plek of een dienst waar je voor één soort hulp heen gaat.
  example: In dit medisch centrum werken vier huisartsen.
  like: organisatie, gebouw, buurthuis
  en: centre (institution)
  ar: مركز
  tr: merkez
  uk: центр, установа
  fa: مرکز
  ti: ማእከል
