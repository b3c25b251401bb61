# Model-written. No teacher or native speaker has reviewed these words.

dokter:
  article: de
  plural: dokters
  level: A1
  nl: Deze persoon onderzoekt je als je ziek bent en schrijft een recept.
  example: Ik heb morgen een afspraak bij de dokter.
  picture: fluent/health-worker
  like: huisarts, specialist, tandarts, verpleegkundige, assistent, fysiotherapeut, psycholoog, verloskundige, man, zorg
  en: doctor
  ar: طبيب
  tr: doktor
  uk: лікар
  fa: داکتر, پزشک
  ti: ሓኪም

verpleegkundige:
  article: de
  plural: verpleegkundigen
  level: A2
  nl: Deze persoon zorgt in het ziekenhuis voor de patiënten, maar is geen dokter.
  example: De verpleegkundige meet mijn bloeddruk.
  picture: health/nurse
  like: dokter, assistent, huisarts, specialist, verloskundige, zorg, thuiszorg, eerste hulp
  en: nurse
  ar: ممرّض, ممرّضة
  tr: hemşire
  uk: медсестра, медбрат
  fa: نرس, پرستار
  ti: ነርስ

assistent:
  article: de
  plural: assistenten
  forms: assistente, assistentes
  level: A2
  nl: Deze persoon helpt de huisarts, neemt de telefoon op en maakt afspraken.
  example: Bel de assistent voor een afspraak.
  like: verpleegkundige, thuiszorg
  en: assistant
  ar: مساعد
  tr: asistan
  uk: асистент
  fa: دستیار
  ti: ሓጋዚ

fysiotherapeut:
  article: de
  plural: fysiotherapeuten
  forms: fysio
  level: B1
  nl: Deze persoon doet oefeningen met je als je niet goed kunt bewegen.
  example: Ik ga met mijn knie naar de fysiotherapeut.
  like: dokter, specialist
  en: physiotherapist
  ar: معالج فيزيائي
  tr: fizyoterapist
  uk: фізіотерапевт
  fa: فیزیوتراپیست
  ti: ክኢላ ፊዝዮተራፒ

psycholoog:
  article: de
  plural: psychologen
  level: B1
  nl: Deze persoon helpt je met gesprekken als je vaak bang of somber bent.
  example: Ik praat met een psycholoog over mijn angst.
  like: dokter, specialist
  en: psychologist
  ar: أخصائي نفسي
  tr: psikolog
  uk: психолог
  fa: روان‌شناس
  ti: ክኢላ ስነ-ኣእምሮ

wachtkamer:
  article: de
  plural: wachtkamers
  level: A2
  nl: Hier zit je tot de dokter je roept.
  example: U mag in de wachtkamer gaan zitten.
  picture: own/waiting-room
  like: wachten, zitten, spreekuur, kamer, patiënt, stoel, ziekenhuis, apotheek, huisartsenpost
  en: waiting room
  ar: غرفة الانتظار
  tr: bekleme odası
  uk: зала очікування
  fa: اتاق انتظار
  ti: መጸበዪ ክፍሊ

spreekuur:
  article: het
  plural: spreekuren
  level: A2
  nl: De vaste tijd waarop je bij de dokter kunt komen.
  example: De huisarts heeft elke ochtend spreekuur.
  like: afspraak, openingstijden, dokter
  en: consultation hours
  ar: ساعات المعاينة
  tr: muayene saati
  uk: години прийому
  fa: ساعت معاینه
  ti: ሰዓታት ምኽሪ ሓኪም

ambulance:
  article: de
  plural: ambulances
  level: A1
  nl: Een auto die je met spoed naar het ziekenhuis brengt.
  example: De ambulance is snel bij het ongeluk.
  picture: fluent/ambulance
  like: auto, bestelbus, eerste hulp, spoed, noodnummer, ziekenhuis
  en: ambulance
  ar: سيارة إسعاف
  tr: ambulans
  uk: швидка допомога
  fa: آمبولانس
  ti: ኣምቡላንስ

eerste hulp:
  article: de
  plural: none
  level: A2
  nl: Wat je meteen doet voor iemand die gewond is. Ook een afdeling van het ziekenhuis.
  example: Na het ongeluk gaan we naar de eerste hulp.
  like: spoed, hulp, huisartsenpost, ziekenhuis, ambulance, zorg
  en: first aid, emergency department
  ar: إسعافات أولية, قسم الطوارئ
  tr: ilk yardım, acil servis
  uk: перша допомога
  fa: کمک‌های اولیه
  ti: ቀዳማይ ረድኤት

zorg:
  article: de
  plural: none
  level: A2
  nl: Alle hulp voor mensen die ziek of oud zijn.
  example: Mijn zus werkt in de zorg.
  like: thuiszorg, kraamzorg, mantelzorg, hulp, zorgen voor
  en: care, health care
  ar: رعاية صحية
  tr: bakım, sağlık hizmeti
  uk: догляд, медична допомога
  fa: مراقبت
  ti: ክንክን

zorgpas:
  article: de
  plural: zorgpassen
  level: A2
  nl: Een kaart van je verzekering. Je laat hem zien in het ziekenhuis.
  example: Neem uw zorgpas mee naar het ziekenhuis.
  like: zorgverzekering
  en: health insurance card
  ar: بطاقة التأمين الصحي
  tr: sağlık sigortası kartı
  uk: картка медичного страхування
  fa: کارت بیمهٔ صحی
  ti: ካርድ መድሕን ጥዕና

thuiszorg:
  article: de
  plural: none
  level: B1
  nl: Betaalde hulp die bij zieke of oude mensen langskomt, bijvoorbeeld voor het wassen.
  example: De thuiszorg helpt mijn buurman met douchen.
  like: zorg, mantelzorg, kraamzorg
  en: home care
  ar: رعاية منزلية
  tr: evde bakım
  uk: догляд удома
  fa: مراقبت در خانه
  ti: ክንክን ኣብ ገዛ

kraamzorg:
  article: de
  plural: none
  level: B1
  nl: Hulp in huis voor moeder en baby, in de eerste dagen na de geboorte.
  example: Na de bevalling krijgen we kraamzorg.
  like: zorg, thuiszorg, verloskundige
  en: maternity care
  ar: رعاية ما بعد الولادة
  tr: lohusa bakımı
  uk: післяпологовий догляд
  fa: مراقبت بعد از ولادت
  ti: ክንክን ሓራስ

mantelzorg:
  article: de
  plural: none
  level: B1
  nl: Je helpt lange tijd een ziek familielid of een zieke vriend, zonder loon.
  example: Hij geeft mantelzorg aan zijn zieke moeder.
  like: zorg, thuiszorg, zorgen voor
  en: unpaid care for a relative or friend
  ar: رعاية قريب مريض دون أجر
  tr: hasta yakınına ücretsiz bakım
  uk: неоплачуваний догляд за близькими
  fa: مراقبت بدون مزد از نزدیکان
  ti: ብዘይ ክፍሊት ንቤተሰብ ዝግበር ክንክን

gezond:
  class: adjective
  forms: gezonde, gezonder, gezondst
  level: A1
  nl: Niet ziek, of goed voor je lichaam.
  example: Groente en fruit zijn gezond.
  like: beter, gezondheid
  en: healthy
  ar: صحّي, سليم
  tr: sağlıklı
  uk: здоровий
  fa: سالم
  ti: ጥዑይ

gezondheid:
  article: de
  plural: none
  level: A2
  nl: Hoe het met je lichaam gaat. Je zegt het ook als iemand niest.
  example: Roken is slecht voor je gezondheid.
  like: gezond, zorg
  en: health
  ar: صحة
  tr: sağlık
  uk: здоров'я
  fa: صحت, سلامتی
  ti: ጥዕና

ziek:
  class: adjective
  forms: zieke, zieker
  level: A1
  nl: Niet gezond. Je voelt je slecht en blijft in bed.
  example: Ik ben ziek en kan niet werken.
  like: ziekte, koorts, griep, verkouden, misselijk, patiënt, klacht
  en: ill, sick
  ar: مريض
  tr: hasta
  uk: хворий
  fa: مریض, بیمار
  ti: ሕሙም

ziekte:
  article: de
  plural: ziektes
  forms: ziekten
  level: A2
  nl: Iets waardoor je niet gezond bent, zoals griep of kanker.
  example: Er is een goed medicijn tegen deze ziekte.
  like: ziek, griep, allergie, diarree, verkouden
  en: illness, disease
  ar: مرض
  tr: hastalık
  uk: хвороба
  fa: مریضی, بیماری
  ti: ሕማም

beter:
  class: adjective
  forms: betere
  level: A1
  nl: Niet meer ziek, of minder slecht dan eerst.
  example: Gisteren was ik ziek, nu ben ik weer beter.
  like: gezond, goed
  en: better, recovered
  ar: أفضل, متعافٍ
  tr: daha iyi, iyileşmiş
  uk: краще
  fa: بهتر
  ti: ዝሓሸ

beterschap:
  class: phrase
  level: A2
  nl: Dit zeg je tegen iemand die ziek is.
  example: Wat vervelend dat je griep hebt, beterschap!
  like: gezondheid, beter
  en: get well soon
  ar: سلامتك, بالشفاء العاجل
  tr: geçmiş olsun
  uk: одужуйте
  fa: شفا باشد
  ti: ምሕረት የውርደልካ

pijn:
  article: de
  plural: pijnen
  level: A1
  nl: Wat je voelt als je je snijdt of stoot. Je zegt dan au.
  example: Waar heeft u pijn?
  like: hoofdpijn, buikpijn, keelpijn, kiespijn, vallen, ziek
  en: pain
  ar: ألم
  tr: ağrı
  uk: біль
  fa: درد
  ti: ቃንዛ

hoofdpijn:
  article: de
  plural: none
  level: A1
  nl: Het doet zeer boven of achter je ogen.
  example: Ik krijg hoofdpijn van dat lawaai.
  picture: own/headache
  like: pijn, hoofd, stress, ziek, duizelig, ziekte, griep, koorts, patiënt
  en: headache
  ar: صداع
  tr: baş ağrısı
  uk: головний біль
  fa: سردرد
  ti: ሕማም ርእሲ

buikpijn:
  article: de
  plural: none
  level: A1
  nl: Het doet zeer in je maag of darmen, bijvoorbeeld na slecht eten.
  example: Mijn dochter blijft thuis, want ze heeft buikpijn.
  picture: own/stomach-ache
  like: pijn, buik, ziek, misselijk, diarree, honger, ziekte, patiënt, zwanger
  en: stomach ache
  ar: ألم البطن, مغص
  tr: karın ağrısı
  uk: біль у животі
  fa: شکم‌درد
  ti: ቅርጸት

keelpijn:
  article: de
  plural: none
  level: A2
  nl: Het doet zeer als je slikt.
  example: Ik heb keelpijn en kan bijna niet praten.
  picture: own/sore-throat
  like: pijn, keel, nek, ziek, verkouden, griep, hoesten, ziekte, patiënt
  en: sore throat
  ar: ألم الحلق
  tr: boğaz ağrısı
  uk: біль у горлі
  fa: گلودرد
  ti: ሕማም ጎረሮ

kiespijn:
  article: de
  plural: none
  level: A2
  nl: Een tand achter in je mond doet zeer.
  example: Ik heb kiespijn en bel de tandarts.
  picture: own/toothache
  like: pijn, tand, tandarts, klacht, ziek
  en: toothache
  ar: ألم الأسنان
  tr: diş ağrısı
  uk: зубний біль
  fa: دندان‌درد
  ti: ሕማም ስኒ

koorts:
  article: de
  plural: none
  level: A1
  nl: Je bent ziek en je lichaam is te warm.
  example: De baby heeft al twee dagen koorts.
  picture: fluent/face-with-thermometer
  like: ziek, ziekte, griep, thermometer, temperatuur, verkouden, patiënt, verdrietig
  en: fever
  ar: حمّى
  tr: ateş
  uk: гарячка, температура
  fa: تب
  ti: ረስኒ

griep:
  article: de
  plural: none
  level: A2
  nl: Een ziekte met koorts, hoesten en spierpijn. Veel mensen krijgen het in de winter.
  example: Mijn collega ligt met griep in bed.
  like: ziek, ziekte, koorts, verkouden, klacht, misselijk, overgeven
  en: flu
  ar: إنفلونزا
  tr: grip
  uk: грип
  fa: آنفلوانزا
  ti: ኢንፍልወንዛ

verkouden:
  class: adjective
  level: A2
  nl: Je neus zit dicht of loopt, en je moet vaak niezen.
  example: In de herfst ben ik vaak verkouden.
  picture: fluent/sneezing-face
  like: niezen, griep, ziek, ziekte, allergie, hoesten, huilen, verdrietig, neus
  en: having a cold
  ar: مصاب بالزكام
  tr: nezle olmuş
  uk: застуджений
  fa: سرماخورده, دچار زکام
  ti: ሰዓል ዝሓዞ

hoesten:
  verb: hoest, hoestte, heeft gehoest
  forms: hoestten
  level: A2
  nl: Je duwt hard lucht uit je keel, omdat het daar kriebelt.
  example: Ik moet de hele nacht hoesten.
  picture: health/coughing-alt
  like: niezen, verkouden, griep, ziek, long, ademen, ziekte, overgeven, klacht, patiënt
  en: to cough
  ar: يسعل
  tr: öksürmek
  uk: кашляти
  fa: سرفه کردن
  ti: ሰዓለ

niezen:
  verb: niest, niesde, heeft geniesd
  forms: nies, niesden, nieste, geniest
  level: A2
  nl: "Er komt opeens hard lucht uit je neus: hatsjoe!"
  example: Van stof moet ik altijd niezen.
  like: verkouden, hoesten, klacht, griep
  en: to sneeze
  ar: يعطس
  tr: hapşırmak
  uk: чхати
  fa: عطسه زدن
  ti: ሃንጠሰ

overgeven:
  verb: geeft over, gaf over, heeft overgegeven
  forms: overgeef, overgeeft
  level: A2
  nl: Het eten komt uit je maag terug door je mond.
  example: Mijn zoon moest vannacht overgeven.
  picture: health/vomiting
  like: misselijk, ziek, ziekte, hoesten, buikpijn, klacht, patiënt
  en: to vomit
  ar: يتقيّأ
  tr: kusmak
  uk: блювати
  fa: استفراغ کردن
  ti: ተምለሰ

misselijk:
  class: adjective
  forms: misselijke
  level: A2
  nl: Je hebt het gevoel dat je moet overgeven.
  example: Achter in de bus word ik misselijk.
  picture: fluent/nauseated-face
  like: overgeven, ziek, ziekte, duizelig, vies, groen, buikpijn, klacht, patiënt
  en: nauseous
  ar: يشعر بالغثيان
  tr: midesi bulanan
  uk: нудить
  fa: دل‌بد, دچار تهوع
  ti: ዕግርግር ዝበሎ

duizelig:
  class: adjective
  forms: duizelige
  level: A2
  nl: Het voelt alsof alles om je heen draait.
  example: Als ik snel opsta, word ik duizelig.
  like: misselijk, ziek, moe, hoofdpijn, stress, klacht
  en: dizzy
  ar: دائخ
  tr: başı dönen
  uk: паморочиться в голові
  fa: سرچرخ, دچار سرگیجه
  ti: ርእሱ ዘዞሮ

diarree:
  article: de
  plural: none
  level: A2
  nl: Je poep is heel dun en je moet vaak naar de wc.
  example: Drink veel water als je diarree hebt.
  like: buikpijn, ziekte, klacht, ziek
  en: diarrhoea
  ar: إسهال
  tr: ishal
  uk: пронос, діарея
  fa: اسهال
  ti: ውጽኣት

jeuk:
  article: de
  plural: none
  level: A2
  nl: Een gevoel op je huid waardoor je wilt krabben.
  example: Deze zalf helpt tegen de jeuk.
  like: allergie, klacht
  en: itch
  ar: حكّة
  tr: kaşıntı
  uk: свербіж
  fa: خارش
  ti: ሕኸኽ

wond:
  article: de
  plural: wonden
  forms: wondje
  level: A2
  nl: Een plek waar je huid kapot is. Er komt bloed uit.
  example: Maak de wond schoon met water.
  picture: own/wound
  like: bloed, arm, pijn, huid, snijden, hand, ongeluk, klacht
  en: wound
  ar: جرح
  tr: yara
  uk: рана
  fa: زخم
  ti: ቁስሊ

allergie:
  article: de
  plural: allergieën
  level: A2
  nl: Je lichaam kan niet tegen iets, bijvoorbeeld noten of katten.
  example: Mijn zoon heeft een allergie voor pinda's.
  like: jeuk, ziekte, klacht, ziek, niezen
  en: allergy
  ar: حساسية
  tr: alerji
  uk: алергія
  fa: حساسیت
  ti: ኣለርጂ

bloeddruk:
  article: de
  plural: none
  level: B1
  nl: De dokter meet dit met een band om je arm. Het kan te hoog of te laag zijn.
  example: Uw bloeddruk is een beetje te hoog.
  picture: health/blood-pressure-monitor
  like: meten, apparaat, meter, onderzoeken, controle
  en: blood pressure
  ar: ضغط الدم
  tr: tansiyon
  uk: кров'яний тиск
  fa: فشار خون
  ti: ጸቕጢ ደም

stress:
  article: de
  plural: none
  level: A2
  nl: Je hebt het te druk of je hebt veel zorgen. Je kunt niet ontspannen.
  example: Door de stress op mijn werk slaap ik slecht.
  like: zenuwachtig, ongerust, druk, klacht
  en: stress
  ar: توتر, ضغط نفسي
  tr: stres
  uk: стрес
  fa: استرس, فشار روانی
  ti: ጸቕጢ ኣእምሮ

operatie:
  article: de
  plural: operaties
  level: A2
  nl: Een dokter snijdt in je lichaam om je beter te maken.
  example: Na de operatie moet ik een week rusten.
  picture: own/surgery
  like: dokter, specialist, ziekenhuis, patiënt, behandelen, verpleegkundige, tandarts, bevalling, zorg, ziek, eerste hulp
  en: operation, surgery
  ar: عملية جراحية
  tr: ameliyat
  uk: операція
  fa: عمل جراحی
  ti: መጥባሕቲ

bevalling:
  article: de
  plural: bevallingen
  level: B1
  nl: De uren waarin de baby uit de buik van de moeder komt.
  example: De verloskundige helpt bij de bevalling.
  like: geboorte, geboren, kraamzorg
  en: childbirth
  ar: ولادة
  tr: doğum
  uk: пологи
  fa: زایمان, ولادت
  ti: ሕርሲ

röntgenfoto:
  article: de
  plural: röntgenfoto's
  level: B1
  nl: Een beeld in zwart en wit waarop de dokter je botten kan zien.
  example: In het ziekenhuis maken ze een röntgenfoto.
  picture: own/chest-x-ray
  like: foto, bot, long, borst, rug, lichaam, onderzoeken
  en: X-ray
  ar: صورة أشعة
  tr: röntgen
  uk: рентгенівський знімок
  fa: عکس اکسری
  ti: ራጂ

pil:
  article: de
  plural: pillen
  forms: pilletje
  level: A1
  nl: Een klein, hard medicijn dat je doorslikt.
  example: Neem elke ochtend één pil met water.
  picture: fluent/pill
  like: medicijn, pijnstiller, tablet, innemen, apotheek
  en: pill
  ar: حبة دواء
  tr: hap
  uk: таблетка
  fa: قرص, تابلیت
  ti: ከኒና

pijnstiller:
  article: de
  plural: pijnstillers
  level: A2
  nl: Een medicijn waardoor iets minder zeer doet, zoals paracetamol.
  example: Ik neem een pijnstiller tegen de hoofdpijn.
  like: pil, medicijn, zalf, prik
  en: painkiller
  ar: مسكّن ألم
  tr: ağrı kesici
  uk: знеболювальне
  fa: مُسکّن
  ti: መዝሓሊ ቃንዛ

zalf:
  article: de
  plural: zalven
  forms: zalfje
  level: A2
  nl: Een zacht, vet medicijn dat je op je huid smeert.
  example: Smeer de zalf dun op uw huid.
  like: medicijn, tandpasta, vinger, lijm
  en: ointment
  ar: مرهم
  tr: merhem
  uk: мазь
  fa: مرهم, پماد
  ti: ዝልከ መድሃኒት, ፖማታ

druppel:
  article: de
  plural: druppels
  forms: druppeltje
  level: A2
  nl: Een heel klein, rond beetje water of medicijn dat valt.
  example: Doe één druppel in elk oog.
  picture: own/medicine-drop
  like: water, medicijn, bloed, nat, wond
  en: drop
  ar: قطرة
  tr: damla
  uk: крапля
  fa: قطره
  ti: ንጣብ

prik:
  article: de
  plural: prikken
  forms: prikje
  level: A2
  nl: Je krijgt een medicijn met een naald, vaak in je arm.
  example: Ik haal een prik tegen de griep.
  picture: fluent/syringe
  like: vaccinatie, naald, medicijn, behandelen
  en: injection
  ar: حقنة, إبرة
  tr: iğne
  uk: укол
  fa: پیچکاری, آمپول
  ti: መርፍእ

pleister:
  article: de
  plural: pleisters
  level: A2
  nl: Je plakt dit op een kleine wond.
  example: Ik plak een pleister op mijn vinger.
  picture: own/sticking-plaster
  like: verband, wond, eerste hulp
  en: plaster
  ar: لاصق جروح
  tr: yara bandı
  uk: пластир
  fa: چسب زخم
  ti: ፕላስተር

verband:
  article: het
  plural: verbanden
  level: A2
  nl: Een lange, witte strook stof die je om een wond draait.
  example: De assistent doet een verband om mijn arm.
  picture: own/bandaged-arm
  like: pleister, wond, arm, hand, eerste hulp, breken, pijn, behandelen
  en: bandage
  ar: ضماد
  tr: sargı bezi
  uk: бинт, пов'язка
  fa: بنداژ, باند زخم
  ti: ፋሻ

thermometer:
  article: de
  plural: thermometers
  level: A2
  nl: Hiermee meet je of je koorts hebt.
  example: De thermometer laat zien dat ik koorts heb.
  picture: health/thermometer-digital
  like: koorts, temperatuur, graad, meten
  en: thermometer
  ar: ميزان حرارة
  tr: termometre
  uk: термометр
  fa: دماسنج, ترمامتر
  ti: ቴርሞሜተር

weegschaal:
  article: de
  plural: weegschalen
  level: A2
  nl: Je gaat erop staan en ziet hoe zwaar je bent.
  example: Wilt u even op de weegschaal gaan staan?
  picture: health/weight
  like: wegen, kilo, gram, zwaar, meten
  en: scales
  ar: ميزان
  tr: tartı
  uk: ваги
  fa: ترازو
  ti: ሚዛን

mondkapje:
  article: het
  plural: mondkapjes
  level: A2
  nl: Je draagt het voor je gezicht, zodat je anderen niet ziek maakt.
  example: De tandarts draagt een mondkapje.
  picture: own/face-mask
  like: operatie
  en: face mask
  ar: كمامة
  tr: maske
  uk: медична маска
  fa: ماسک
  ti: ማስኬራ, መሸፈኒ ኣፍ

rolstoel:
  article: de
  plural: rolstoelen
  level: A2
  nl: Hij heeft wielen. Je zit erin als je niet kunt lopen.
  example: Met een rolstoel kunt u de lift nemen.
  picture: fluent/manual-wheelchair
  like: handicap, stoel, patiënt
  en: wheelchair
  ar: كرسي متحرك
  tr: tekerlekli sandalye
  uk: крісло колісне
  fa: ویلچر, چوکی چرخ‌دار
  ti: ዓረብያ ስንኩላን

kruk:
  article: de
  plural: krukken
  level: A2
  nl: Een stok waarop je steunt als je met een zeer been loopt.
  example: Na de operatie loop ik met een kruk.
  picture: fluent/crutch
  like: handicap
  en: crutch
  ar: عكّاز
  tr: koltuk değneği
  uk: милиця
  fa: عصای زیر بغل
  ti: ምርኩስ

bijsluiter:
  article: de
  plural: bijsluiters
  level: B1
  nl: Het papier in een doosje medicijnen. Er staat op hoe je ze gebruikt.
  example: Lees eerst de bijsluiter van dit medicijn.
  like: recept
  en: medicine leaflet
  ar: نشرة الدواء
  tr: prospektüs
  uk: інструкція до ліків
  fa: برگهٔ راهنمای دوا
  ti: መምርሒ ኣጠቓቕማ መድሃኒት

innemen:
  verb: neemt in, nam in, heeft ingenomen
  forms: inneem, inneemt
  level: A2
  nl: Een medicijn doorslikken.
  example: U moet deze pillen na het eten innemen.
  picture: own/taking-a-pill
  like: pil, medicijn, pijnstiller, nemen, drinken, tablet, patiënt
  en: to take (medicine)
  ar: يتناول الدواء
  tr: ilaç almak
  uk: приймати (ліки)
  fa: دوا خوردن
  ti: መድሃኒት ወሰደ

roken:
  verb: rookt, rookte, heeft gerookt
  forms: rook, rookten
  level: A1
  nl: Een sigaret aansteken en gebruiken.
  example: U mag hier niet roken.
  picture: own/smoking
  like: sigaret
  en: to smoke
  ar: يدخّن
  tr: sigara içmek
  uk: курити
  fa: سیگار کشیدن, سگرت کشیدن
  ti: ሽጋራ ኣትከኸ

sigaret:
  article: de
  plural: sigaretten
  level: A2
  nl: Een dun rolletje papier met tabak erin.
  example: Hij rookt buiten een sigaret.
  picture: fluent/cigarette
  like: roken
  en: cigarette
  ar: سيجارة
  tr: sigara
  uk: сигарета
  fa: سگرت, سیگار
  ti: ሽጋራ

rusten:
  verb: rust, rustte, heeft gerust
  forms: rustten
  level: A2
  nl: Even niets doen, omdat je moe of ziek bent.
  example: Van de dokter moet ik veel rusten.
  like: slapen, liggen, pauze, rustig
  en: to rest
  ar: يستريح
  tr: dinlenmek
  uk: відпочивати
  fa: استراحت کردن
  ti: ዓረፈ

bewegen:
  verb: beweegt, bewoog, heeft bewogen
  forms: beweeg, bewogen
  level: A2
  nl: Niet stil blijven, maar iets doen met je lichaam.
  example: Elke dag bewegen is gezond.
  like: sporten, lopen, wandelen, rennen
  en: to move, to exercise
  ar: يتحرّك
  tr: hareket etmek
  uk: рухатися
  fa: حرکت کردن
  ti: ተንቀሳቐሰ

vallen:
  verb: valt, viel, is gevallen
  forms: val, vielen
  level: A1
  nl: Per ongeluk op de grond komen.
  example: Het is glad, dus je kunt vallen.
  picture: own/falling
  like: glad, ongeluk, per ongeluk, nat, gevaarlijk, duizelig
  en: to fall
  ar: يسقط, يقع
  tr: düşmek
  uk: падати
  fa: افتادن
  ti: ወደቐ

breken:
  verb: breekt, brak, heeft gebroken
  forms: breek, braken
  level: A2
  nl: In stukken gaan of maken, bijvoorbeeld een bot of een glas.
  example: Als je valt, kun je je arm breken.
  picture: own/broken-bone
  like: bot, kapot, pijn, vallen, wond, röntgenfoto
  en: to break
  ar: يكسر
  tr: kırmak
  uk: ламати
  fa: شکستن
  ti: ሰበረ

blind:
  class: adjective
  forms: blinde
  level: A2
  nl: Je kunt niets zien.
  example: Mijn buurman is blind en loopt met een stok.
  picture: fluent/person-with-white-cane
  like: handicap, lopen, wandelen, kruk, man, persoon, mens
  en: blind
  ar: كفيف, أعمى
  tr: görme engelli, kör
  uk: незрячий, сліпий
  fa: نابینا
  ti: ዓይነ ስዉር

doof:
  class: adjective
  forms: dove
  level: A2
  nl: Je kunt niets horen.
  example: Mijn oma is doof aan één oor.
  picture: health/deaf
  like: oor, horen, handicap, hoortoestel, stil, luisteren
  en: deaf
  ar: أصمّ
  tr: işitme engelli, sağır
  uk: глухий
  fa: ناشنوا
  ti: ጸማም

aanvullende verzekering:
  article: de
  plural: aanvullende verzekeringen
  level: B1
  nl: Een extra verzekering, voor zorg die niet in het gewone pakket zit.
  example: Voor de tandarts heb ik een aanvullende verzekering.
  like: verzekering, zorgverzekering, basisverzekering
  en: supplementary insurance
  ar: تأمين تكميلي
  tr: ek sigorta
  uk: додаткове страхування
  fa: بیمهٔ تکمیلی
  ti: ተወሳኺ መድሕን

apotheek:
  article: de
  plural: apotheken
  level: A1
  nl: Hier haal je de medicijnen die de dokter voorschrijft.
  example: Ik haal mijn pillen bij de apotheek.
  picture: health/pharmacy-alt
  like: drogist, medicijn, ziekenhuis, eerste hulp, gezondheid, zorg, slang, kruis
  en: pharmacy
  ar: صيدلية
  tr: eczane
  uk: аптека
  fa: داروخانه، دواخانه
  ti: ፋርማሲ

basisverzekering:
  article: de
  plural: basisverzekeringen
  level: B1
  nl: De zorgverzekering die iedereen moet hebben.
  example: Ik heb alleen een basisverzekering.
  like: zorgverzekering, verzekering, aanvullende verzekering
  en: basic health insurance
  ar: التأمين الصحي الأساسي
  tr: temel sağlık sigortası
  uk: базове медичне страхування
  fa: بیمهٔ درمانی پایه
  ti: መሰረታዊ መድሕን ጥዕና

behandelen (dokter):
  verb: behandelt, behandelde, heeft behandeld
  forms: behandel, behandelden, behandeling
  cues: dokter, arts, huisarts, tandarts, specialist, ziekenhuis, patiënt, ziekte, wond, pijn, fysiotherapeut
  level: A2
  nl: Als dokter iets doen om iemand beter te maken.
  example: De dokter gaat de wond behandelen.
  like: onderzoeken, helpen, zorgen voor, patiënt, zorg, tandarts, dokter
  en: to treat (a patient)
  ar: يعالج
  tr: tedavi etmek
  uk: лікувати
  fa: درمان کردن
  ti: ምሕካም

consultatiebureau:
  article: het
  plural: consultatiebureaus
  level: B1
  nl: Hier kijken ze of je baby of peuter goed groeit.
  example: Op het consultatiebureau wegen ze mijn baby.
  like: kraamzorg
  en: child health clinic
  ar: مركز رعاية الطفل
  tr: çocuk sağlığı merkezi
  uk: дитяча консультація
  fa: مرکز صحت کودک، مرکز بهداشت کودک
  ti: ማእከል ክንክን ህጻናት

controle:
  article: de
  plural: controles
  level: A2
  nl: Kijken of alles goed is.
  example: Ik ga voor controle naar de tandarts.
  like: controleren, onderzoeken, beoordelen, röntgenfoto, dokter, tandarts
  en: check
  ar: فحص
  tr: kontrol
  uk: перевірка
  fa: بررسی، معاینه
  ti: ቁጽጽር

eigen bijdrage:
  article: de
  plural: eigen bijdragen
  level: B1
  nl: Het deel van de prijs dat je zelf betaalt.
  example: Voor dit medicijn betaal je een eigen bijdrage.
  like: eigen risico, ouderbijdrage
  en: personal contribution
  ar: مساهمة شخصية
  tr: katkı payı
  uk: власний внесок
  fa: سهم شخصی
  ti: ናይ ብሕቲ ኣበርክቶ

eigen risico:
  article: het
  plural: none
  level: B1
  nl: Het eerste deel van je zorgkosten in een jaar. Dat betaal je zelf.
  example: Deze rekening gaat van mijn eigen risico af.
  like: eigen bijdrage
  not_with: eigen bijdrage
  en: insurance excess, deductible
  ar: مبلغ التحمّل الشخصي
  tr: sigorta muafiyet tutarı
  uk: страхова франшиза
  fa: سهم خود بیمه‌شده، فرانشیز
  ti: ባዕልኻ እትኸፍሎ ወጻኢ ሕክምና

ernstig:
  class: adjective
  forms: ernstige
  level: A2
  nl: Heel erg.
  example: Mijn buurman is ernstig ziek.
  like: erg, gevaarlijk, zwaar, spoed
  en: serious
  ar: خطير
  tr: ciddi
  uk: серйозний
  fa: جدی، وخیم
  ti: ከቢድ

giftig:
  class: adjective
  forms: giftige
  level: B1
  nl: Je kunt er ziek van worden of van doodgaan.
  example: Pas op, dit schoonmaakmiddel is giftig.
  picture: own/poison-bottle
  like: gevaarlijk, gevaar, dood, fles, medicijn
  en: poisonous
  ar: سامّ
  tr: zehirli
  uk: отруйний
  fa: سمی، زهری
  ti: መርዛም

handicap:
  article: de
  plural: handicaps
  level: A2
  nl: Iets aan je lichaam of je hoofd waardoor je niet alles kunt.
  example: Door zijn handicap kan hij niet lopen.
  like: ziekte, blind, doof, rolstoel, hoortoestel
  en: disability
  ar: إعاقة
  tr: engellilik
  uk: інвалідність
  fa: معلولیت
  ti: ስንክልና

hoortoestel:
  article: het
  plural: hoortoestellen
  level: B1
  nl: Een klein apparaat waarmee je beter hoort.
  example: Met mijn hoortoestel versta ik je goed.
  picture: fluent/ear-with-hearing-aid
  like: oor, horen, doof, luisteren, apparaat
  en: hearing aid
  ar: سمّاعة لضعف السمع
  tr: işitme cihazı
  uk: слуховий апарат
  fa: سمعک
  ti: መስምዒ መሳርሒ

huisarts:
  article: de
  plural: huisartsen
  level: A1
  nl: De dokter waar je eerst naartoe gaat als je ziek bent.
  example: Ik heb koorts en bel de huisarts.
  like: dokter, huisartsenpost, spreekuur
  en: GP, family doctor
  ar: طبيب الأسرة
  tr: aile hekimi
  uk: сімейний лікар
  fa: داکتر خانواده، پزشک خانواده
  ti: ሓኪም ስድራቤት

huisartsenpost:
  article: de
  plural: huisartsenposten
  level: B1
  nl: Hier vind je een dokter in de avond, de nacht en het weekend.
  example: Op zondag bel je de huisartsenpost.
  like: huisarts, eerste hulp, ziekenhuis
  en: out-of-hours GP service
  ar: عيادة الطبيب المناوب
  tr: nöbetçi aile hekimliği
  uk: черговий пункт сімейних лікарів
  fa: درمانگاه خارج از وقت اداری
  ti: ናይ ለይቲ ክሊኒክ

klacht (dokter):
  article: de
  plural: klachten
  cues: huisarts, dokter, pijn, ziek, koorts, psychische, lichamelijke, assistent, medicijn, spreekuur
  level: A2
  nl: Waar je last van hebt in je lichaam. Je vertelt het aan de dokter.
  example: De huisarts vraagt hoe lang ik deze klacht al heb.
  like: pijn, ziekte, probleem, hoofdpijn, buikpijn, keelpijn, koorts, verkouden
  en: symptom
  ar: عَرَض مرضي
  tr: belirti, rahatsızlık
  uk: симптом
  fa: علامت بیماری
  ti: ምልክት ሕማም

medicijn:
  article: het
  plural: medicijnen
  level: A1
  nl: Een pil of een drankje om beter te worden.
  example: Neem dit medicijn in met water.
  picture: health/medicines
  like: pil, pijnstiller, zalf, druppel, apotheek, innemen, recept
  en: medicine
  ar: دواء
  tr: ilaç
  uk: ліки
  fa: دوا، دارو
  ti: መድሃኒት

onderzoeken:
  verb: onderzoekt, onderzocht, heeft onderzocht
  forms: onderzoek, onderzochten
  level: A2
  nl: Heel goed kijken hoe iets zit.
  example: De dokter gaat mijn knie onderzoeken.
  like: controleren, controle, beoordelen, behandelen, dokter, tandarts
  en: to examine, to investigate
  ar: يفحص، يحقّق
  tr: incelemek
  uk: досліджувати
  fa: بررسی کردن
  ti: ምምርማር

patiënt:
  article: de
  plural: patiënten
  level: A2
  nl: Iemand die hulp krijgt van een dokter.
  example: De patiënt moet nog een nacht blijven.
  picture: health/hospitalized
  like: ziek, ziekte, ziekenhuis, bed, operatie, liggen, rusten, slapen, zorg, verkouden
  en: patient
  ar: مريض
  tr: hasta
  uk: пацієнт
  fa: مریض، بیمار
  ti: ሕሙም

psychisch:
  class: adjective
  forms: psychische
  level: B1
  nl: Het gaat over je gevoel en je gedachten.
  example: De huisarts helpt ook bij psychische problemen.
  like: psycholoog, stress
  en: mental
  ar: نفسي
  tr: ruhsal
  uk: психічний
  fa: روانی
  ti: ስነ-ኣእምሮኣዊ

recept:
  article: het
  plural: recepten
  cues: dokter, huisarts, apotheek, medicijn, medicijnen, pillen, drogist, antibiotica, arts
  level: A2
  nl: Een briefje van de dokter voor een medicijn.
  example: Met dit recept kunt u naar de apotheek.
  like: verwijzing, apotheek
  en: prescription
  ar: وصفة طبية
  tr: reçete
  uk: рецепт на ліки
  fa: نسخه
  ti: ትእዛዝ መድሃኒት

specialist:
  article: de
  plural: specialisten
  level: B1
  nl: Een dokter die alles weet van één soort ziekte.
  example: De huisarts stuurt mij naar een specialist.
  like: dokter, huisarts, verloskundige
  en: medical specialist
  ar: طبيب مختص
  tr: uzman doktor
  uk: лікар-спеціаліст
  fa: داکتر متخصص، پزشک متخصص
  ti: ክኢላ ሓኪም

spoed:
  article: de
  plural: none
  level: A2
  nl: Het kan niet wachten.
  example: Hij moet met spoed naar het ziekenhuis.
  like: meteen, snel, eerste hulp, huisartsenpost
  en: urgency
  ar: حالة عاجلة
  tr: acil durum
  uk: терміновість
  fa: حالت عاجل، فوریت
  ti: ህጹጽ ኩነታት

tandarts:
  article: de
  plural: tandartsen
  level: A1
  nl: De dokter voor je tanden.
  example: Ik heb kiespijn en ga naar de tandarts.
  picture: own/dentist
  like: dokter, tand, kiespijn, specialist, mondkapje, verpleegkundige, huisarts, assistent
  en: dentist
  ar: طبيب أسنان
  tr: diş hekimi
  uk: стоматолог
  fa: داکتر دندان، دندان‌پزشک
  ti: ሓኪም ስኒ

vaccinatie:
  article: de
  plural: vaccinaties
  level: B1
  nl: Een prik die je beschermt tegen een ziekte.
  example: De baby krijgt vandaag een vaccinatie.
  like: prik, medicijn
  en: vaccination
  ar: تطعيم
  tr: aşı
  uk: щеплення
  fa: واکسین، واکسن
  ti: ክታበት

verloskundige:
  article: de
  plural: verloskundigen
  level: B1
  nl: Iemand die helpt als je zwanger bent en als de baby komt.
  example: De verloskundige luistert naar het hart van de baby.
  like: kraamzorg, verpleegkundige
  en: midwife
  ar: قابلة
  tr: ebe
  uk: акушерка
  fa: قابله، ماما
  ti: መሕረሲት

verwijzing:
  article: de
  plural: verwijzingen
  forms: verwijsbrief
  level: B1
  nl: Een brief van je dokter waarmee je naar een andere dokter mag.
  example: Voor de specialist heb je een verwijzing nodig.
  like: recept, brief
  en: referral
  ar: إحالة طبية
  tr: sevk
  uk: направлення
  fa: معرفی‌نامهٔ داکتر
  ti: መወከሲ ወረቐት

ziekenhuis:
  article: het
  plural: ziekenhuizen
  level: A1
  nl: Een groot gebouw met dokters en bedden voor zieke mensen.
  example: Mijn moeder ligt in het ziekenhuis.
  picture: fluent/hospital
  like: eerste hulp, huisartsenpost, apotheek, gebouw, zorg, consultatiebureau
  en: hospital
  ar: مستشفى
  tr: hastane
  uk: лікарня
  fa: شفاخانه، بیمارستان
  ti: ሆስፒታል

zorgtoeslag:
  article: de
  plural: zorgtoeslagen
  level: B1
  nl: Geld van de overheid dat helpt om je zorgverzekering te betalen.
  example: Met zorgtoeslag betaal ik een deel van mijn premie.
  like: toeslag
  en: healthcare benefit
  ar: بدل التأمين الصحي
  tr: sağlık sigortası yardımı
  uk: допомога на медичне страхування
  fa: کمک‌هزینهٔ بیمهٔ درمانی
  ti: ሓገዝ መድሕን ጥዕና

zorgverzekering:
  article: de
  plural: zorgverzekeringen
  level: A2
  nl: De verzekering voor de kosten van de dokter en het ziekenhuis.
  example: Mijn zorgverzekering betaalt de operatie.
  like: verzekering, basisverzekering, aanvullende verzekering
  en: health insurance
  ar: تأمين صحي
  tr: sağlık sigortası
  uk: медичне страхування
  fa: بیمهٔ درمانی
  ti: መድሕን ጥዕና

zwanger:
  class: adjective
  forms: zwangere, zwangerschap
  level: A2
  nl: Er groeit een baby in je buik.
  example: Mijn zus is vijf maanden zwanger.
  picture: fluent/pregnant-woman
  like: vrouw, moeder, buik, bevalling, geboorte, baby, dik, verloskundige
  en: pregnant
  ar: حامل
  tr: hamile
  uk: вагітна
  fa: حامله، باردار
  ti: ጥንስቲ
