# Model-written. No teacher or native speaker has reviewed these words.

liefde:
  article: de
  plural: liefdes
  level: A2
  nl: Het warme gevoel als je van iemand houdt.
  example: Kinderen hebben liefde en aandacht nodig.
  picture: fluent/red-heart
  like: hart, houden van, verliefd, rood, kus
  en: love
  ar: حبّ
  tr: sevgi, aşk
  uk: любов
  fa: عشق, محبت
  ti: ፍቕሪ

blij:
  class: adjective
  forms: blije, blijer
  level: A1
  nl: Je voelt je goed, omdat er iets leuks gebeurt.
  example: Ik ben blij met mijn nieuwe baan.
  picture: fluent/smiling-face-with-smiling-eyes
  like: gelukkig, tevreden, lachen, vriendelijk, aardig, trots, verlegen, verliefd, rustig, leuk, grappig, gezicht
  en: happy, glad
  ar: فرحان, مسرور
  tr: sevinçli
  uk: радий
  fa: خوشحال
  ti: ሕጉስ

boos:
  class: adjective
  forms: boze, bozer
  level: A1
  nl: Je vindt iets helemaal niet goed en je wilt schreeuwen.
  example: De buurman is boos over het lawaai.
  picture: fluent/pouting-face
  like: ruzie, schreeuwen, rood, gezicht
  en: angry
  ar: غاضب
  tr: kızgın
  uk: сердитий
  fa: عصبانی, خشمگین
  ti: ሕሩቕ

bang:
  class: adjective
  forms: bange, banger
  level: A1
  nl: Je voelt angst, omdat iets gevaarlijk lijkt.
  example: Mijn zoon is bang voor honden.
  picture: fluent/fearful-face
  like: schrikken, ongerust, zenuwachtig, verbaasd, stress, verdrietig, schreeuwen, gezicht
  en: afraid
  ar: خائف
  tr: korkmuş
  uk: наляканий
  fa: ترسیده
  ti: ዝፈርሐ

verdrietig:
  class: adjective
  forms: verdrietige
  level: A2
  nl: Je voelt je zo slecht dat je wilt huilen.
  example: Ze is verdrietig, want haar kat is dood.
  picture: fluent/pensive-face
  like: huilen, somber, eenzaam, ongerust, heimwee, missen, moe, jammer, sorry, verlegen, gezicht
  en: sad
  ar: حزين
  tr: üzgün
  uk: сумний
  fa: غمگین
  ti: ሕዙን

moe:
  class: adjective
  level: A1
  nl: Je hebt geen energie meer en je wilt slapen.
  example: Na mijn werk ben ik erg moe.
  picture: fluent/yawning-face
  like: slapen, saai, rusten, welterusten, hoesten, verbaasd, gezicht
  en: tired
  ar: متعب
  tr: yorgun
  uk: втомлений
  fa: خسته
  ti: ዝደኸመ

verliefd:
  class: adjective
  forms: verliefde
  level: A2
  nl: Je vindt iemand heel leuk en je wilt een relatie met die persoon.
  example: Hij is verliefd op zijn collega.
  picture: fluent/smiling-face-with-heart-eyes
  like: liefde, houden van, blij, gelukkig, hart, mooi, kus, lachen
  en: in love
  ar: عاشق
  tr: âşık
  uk: закоханий
  fa: عاشق
  ti: ፍቕሪ ዝሓዞ

verbaasd:
  class: adjective
  forms: verbaasde
  level: A2
  nl: Zo voel je je als er iets gebeurt wat je niet had verwacht.
  example: Ik ben verbaasd dat de winkel al dicht is.
  picture: fluent/astonished-face
  like: schrikken, bang, ongerust, gezicht
  en: surprised
  ar: مندهش
  tr: şaşkın
  uk: здивований
  fa: حیران, متعجب
  ti: ዝተገረመ

zenuwachtig:
  class: adjective
  forms: zenuwachtige
  level: A2
  nl: Je bent niet rustig, omdat je zo iets spannends moet doen.
  example: Ik ben zenuwachtig voor mijn examen.
  like: bang, ongerust, stress
  en: nervous
  ar: متوتر
  tr: gergin, heyecanlı
  uk: знервований
  fa: مضطرب, دستپاچه
  ti: ዝተረበሸ

trots:
  class: adjective
  forms: trotse
  level: A2
  nl: Je bent blij, omdat jij of je kind iets heel goed heeft gedaan.
  example: Ik ben trots op mijn diploma.
  like: blij, tevreden, gelukkig
  en: proud
  ar: فخور
  tr: gururlu
  uk: гордий
  fa: سربلند, مفتخر
  ti: ሕቡን, ኩሩዕ

tevreden:
  class: adjective
  level: A2
  nl: Je vindt het goed zoals het is. Je hoeft niets anders.
  example: De klant is tevreden over ons werk.
  like: blij, gelukkig, trots, rustig
  en: satisfied
  ar: راضٍ
  tr: memnun
  uk: задоволений
  fa: راضی
  ti: ዕጉብ

gelukkig:
  class: adjective
  forms: gelukkige, gelukkiger
  level: A2
  nl: Je bent lange tijd heel blij met je leven.
  example: We zijn gelukkig in ons nieuwe huis.
  like: blij, tevreden, liefde
  en: happy (in life)
  ar: سعيد
  tr: mutlu
  uk: щасливий
  fa: خوشبخت
  ti: ደስተኛ

ongerust:
  class: adjective
  forms: ongeruste
  level: A2
  nl: Je maakt je zorgen, omdat er misschien iets ergs is gebeurd.
  example: Ik ben ongerust, want mijn dochter neemt niet op.
  like: bang, zenuwachtig, stress
  en: worried
  ar: قلق
  tr: endişeli
  uk: стурбований
  fa: نگران
  ti: ዝተሻቐለ

rustig:
  class: adjective
  forms: rustige, rustiger
  level: A2
  nl: Zonder haast, stress of lawaai.
  example: Blijf rustig, de dokter komt zo.
  like: stil, langzaam, geduld, rusten, dromen
  en: calm, quiet
  ar: هادئ
  tr: sakin
  uk: спокійний
  fa: آرام
  ti: ህዱእ

aardig:
  class: adjective
  forms: aardige, aardiger
  level: A1
  nl: Lief en goed voor andere mensen.
  example: Onze nieuwe buren zijn heel aardig.
  like: vriendelijk, leuk, beleefd, liefde
  en: nice, kind
  ar: لطيف
  tr: nazik, iyi
  uk: добрий, милий
  fa: مهربان
  ti: ሕያዋይ

vriendelijk:
  class: adjective
  forms: vriendelijke, vriendelijker
  level: A2
  nl: Je groet mensen met een lach en praat op een fijne manier.
  example: De chauffeur is vriendelijk en zegt goedemorgen.
  like: aardig, beleefd
  en: friendly
  ar: ودود
  tr: güler yüzlü
  uk: привітний
  fa: خوش‌برخورد
  ti: ምሕዝነታዊ, ፍሕሹው

eerlijk:
  class: adjective
  forms: eerlijke, eerlijker
  level: A2
  nl: Je zegt wat waar is. Je liegt niet.
  example: Zeg eerlijk wat je ervan vindt.
  like: vertrouwen, aardig
  en: honest
  ar: صادق
  tr: dürüst
  uk: чесний
  fa: صادق, راستگو
  ti: ቅኑዕ

grappig:
  class: adjective
  forms: grappige, grappiger
  level: A2
  nl: Je moet erom lachen.
  example: Die film is heel grappig.
  like: leuk, lachen
  en: funny
  ar: مضحك
  tr: komik
  uk: смішний
  fa: خنده‌دار
  ti: መስሓቕ

slim:
  class: adjective
  forms: slimme, slimmer, slimst, slimste
  level: A2
  nl: Je kunt goed denken en je begrijpt dingen snel.
  example: Mijn dochter is slim en leert snel.
  en: clever, smart
  ar: ذكي
  tr: akıllı, zeki
  uk: розумний
  fa: باهوش, هوشیار
  ti: በሊሕ

verlegen:
  class: adjective
  level: A2
  nl: Je durft niet goed te praten met mensen die je niet kent.
  example: In een nieuwe groep ben ik verlegen.
  like: bang, stil, zenuwachtig
  en: shy
  ar: خجول
  tr: utangaç
  uk: сором'язливий
  fa: خجالتی, کم‌رو
  ti: ሓፋር

geduld:
  article: het
  plural: none
  level: A2
  nl: Je hebt dit als je rustig kunt wachten.
  example: Een taal leren kost tijd en geduld.
  like: rustig, wachten
  en: patience
  ar: صبر
  tr: sabır
  uk: терпіння
  fa: صبر, حوصله
  ti: ትዕግስቲ

zin (lust):
  article: de
  plural: none
  cues: geen, trek, koffie, thee, vakantie, feest, weekend, vanavond, eten, wandelen
  level: A2
  nl: Je hebt dit als je iets graag wilt doen, eten of drinken.
  example: Heb je zin in koffie?
  like: willen, graag, hopen
  en: desire, feeling like
  ar: رغبة
  tr: istek
  uk: бажання, охота
  fa: میل, رغبت
  ti: ድሌት

ruzie:
  article: de
  plural: ruzies
  level: A2
  nl: Mensen zijn boos op elkaar en zeggen harde woorden.
  example: De buren hebben ruzie over de tuin.
  picture: own/quarrel
  like: boos, schreeuwen, praten, gesprek, spreken, scheiden
  en: quarrel, argument
  ar: شجار
  tr: kavga
  uk: сварка
  fa: دعوا
  ti: ባእሲ

heimwee:
  article: het/de
  plural: none
  level: A2
  nl: Je bent verdrietig, omdat je ver van je huis of je land bent.
  example: Soms heb ik heimwee naar mijn oude stad.
  like: missen, verdrietig, somber
  en: homesickness
  ar: حنين إلى الوطن
  tr: memleket özlemi
  uk: туга за домівкою
  fa: دلتنگی برای وطن
  ti: ናፍቖት ዓዲ

lachen:
  verb: lacht, lachte, heeft gelachen
  forms: lach, lachten
  level: A1
  nl: "Dit doe je als iets grappig is: ha ha!"
  example: We moeten hard lachen om zijn verhaal.
  picture: fluent/grinning-face-with-smiling-eyes
  like: blij, grappig, gelukkig, tevreden, vriendelijk, aardig, leuk, trots, gezicht
  en: to laugh
  ar: يضحك
  tr: gülmek
  uk: сміятися
  fa: خندیدن
  ti: ሰሓቐ

huilen:
  verb: huilt, huilde, heeft gehuild
  forms: huil, huilden
  level: A1
  nl: Er komen tranen uit je ogen.
  example: De baby gaat huilen als hij honger heeft.
  picture: fluent/loudly-crying-face
  like: verdrietig, schreeuwen, pijn, somber, heimwee, missen, gezicht, bang
  en: to cry
  ar: يبكي
  tr: ağlamak
  uk: плакати
  fa: گریه کردن
  ti: በኸየ

schrikken:
  verb: schrikt, schrok, is geschrokken
  forms: schrik, schrokken
  level: A2
  nl: Opeens bang worden, bijvoorbeeld door een hard geluid.
  example: De kinderen schrikken van het vuurwerk.
  like: bang, verbaasd, schreeuwen, ongerust, zenuwachtig, stress, gezicht
  en: to be startled
  ar: يفزع
  tr: ürkmek
  uk: лякатися
  fa: یکه خوردن, ناگهان ترسیدن
  ti: ሰንበደ

schreeuwen:
  verb: schreeuwt, schreeuwde, heeft geschreeuwd
  forms: schreeuw, schreeuwden
  level: A2
  nl: Heel hard roepen.
  example: Je hoeft niet te schreeuwen, ik hoor je wel.
  picture: own/shouting
  like: boos, ruzie, praten, spreken, zeggen, lawaai, hard, hoesten, niezen, zingen
  en: to shout
  ar: يصرخ
  tr: bağırmak
  uk: кричати
  fa: فریاد زدن
  ti: ጨደረ, ኣእወየ

houden van:
  verb: houdt van, hield van, heeft gehouden van
  level: A1
  nl: Iemand heel lief vinden, of iets heel fijn of lekker vinden.
  example: Wij houden van onze kinderen.
  like: liefde, verliefd, zin
  en: to love
  ar: يحبّ
  tr: sevmek
  uk: любити
  fa: دوست داشتن
  ti: ኣፍቀረ, ፈተወ

missen:
  verb: mist, miste, heeft gemist
  forms: mis, misten
  level: A2
  nl: Verdrietig zijn, omdat iemand niet bij je is.
  example: Wij missen onze familie heel erg.
  like: heimwee, eenzaam, somber
  en: to miss (someone)
  ar: يشتاق, يفتقد
  tr: özlemek
  uk: сумувати (за кимось)
  fa: دلتنگ شدن
  ti: ናፈቐ

hopen:
  verb: hoopt, hoopte, heeft gehoopt
  forms: hoop, hoopten
  level: A2
  nl: Graag willen dat iets gebeurt, maar het niet zeker weten.
  example: We hopen dat het morgen droog blijft.
  like: willen, verwachten, dromen
  en: to hope
  ar: يأمل
  tr: ummak
  uk: сподіватися
  fa: امیدوار بودن
  ti: ተስፋ ገበረ

dromen:
  verb: droomt, droomde, heeft gedroomd
  forms: droom, droomden
  level: A2
  nl: Dingen zien en meemaken terwijl je slaapt.
  example: Kinderen dromen soms over hun dag op school.
  picture: own/dreaming
  like: slapen, liggen, rusten, bed, heimwee, missen, hopen, denken, moe, welterusten, nacht, huis
  en: to dream
  ar: يحلم
  tr: rüya görmek
  uk: бачити сни, мріяти
  fa: خواب دیدن
  ti: ሓለመ

vertrouwen:
  verb: vertrouwt, vertrouwde, heeft vertrouwd
  forms: vertrouw, vertrouwden
  level: A2
  nl: Geloven dat iemand eerlijk is en doet wat hij zegt.
  example: Ik kan mijn buurvrouw helemaal vertrouwen.
  like: liefde
  en: to trust
  ar: يثق
  tr: güvenmek
  uk: довіряти
  fa: اعتماد کردن
  ti: ኣመነ

eenzaam:
  class: adjective
  forms: eenzame
  level: A2
  nl: Je voelt je alleen.
  example: Zonder mijn familie voel ik me eenzaam.
  like: alleen, somber, verdrietig, heimwee, huilen
  en: lonely
  ar: وحيد
  tr: yalnız
  uk: самотній
  fa: تنها و بی‌کس
  ti: ብሕትው

somber:
  class: adjective
  forms: sombere
  level: B1
  nl: Verdrietig, en zonder zin in dingen.
  example: In de winter voel ik me vaak somber.
  like: verdrietig, eenzaam, ongerust, moe
  en: gloomy, low
  ar: مكتئب
  tr: karamsar
  uk: пригнічений
  fa: افسرده
  ti: ሕዙን

genieten:
  verb: geniet, genoot, heeft genoten
  level: A2
  nl: Iets heel fijn vinden, terwijl je het doet, ziet of proeft.
  example: Wij genieten van het mooie weer.
  like: houden van, blij, gelukkig, tevreden
  en: to enjoy
  ar: يستمتع
  tr: keyif almak
  uk: насолоджуватися
  fa: لذت بردن
  ti: ኣስተማቐረ
