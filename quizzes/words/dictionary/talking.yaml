# Model-written. No teacher or native speaker has reviewed these words.

reden:
  article: de
  plural: redenen
  level: A2
  nl: "Het antwoord op de vraag: waarom?"
  example: Wat is de reden van uw bezoek?
  like: waarom
  en: reason
  ar: سبب
  tr: sebep, neden
  uk: причина
  fa: دلیل
  ti: ምኽንያት

contact:
  article: het
  plural: contacten
  level: A2
  nl: Dat heb je met iemand als je elkaar vaak ziet, belt of schrijft.
  example: Ik heb goed contact met mijn buren.
  like: gesprek, praten, ontmoeten
  en: contact
  ar: تواصل
  tr: iletişim, temas
  uk: контакт, зв'язок
  fa: تماس، ارتباط
  ti: ርክብ

hallo:
  class: phrase
  forms: hoi
  level: A1
  nl: Dit zeg je als je iemand ziet. Het kan op elk moment van de dag.
  example: Hallo, hoe gaat het met je?
  like: goedemorgen, goedemiddag, goedenavond, welkom, zwaaien, groeten
  en: hello
  ar: مرحبًا
  tr: merhaba
  uk: привіт
  fa: سلام
  ti: ሰላም

goedemorgen:
  class: phrase
  forms: goeiemorgen
  level: A1
  nl: Zo groet je iemand in de ochtend.
  example: Goedemorgen, ik heb een afspraak om negen uur.
  like: hallo, ochtend, groeten
  en: good morning
  ar: صباح الخير
  tr: günaydın
  uk: доброго ранку
  fa: صبح بخیر
  ti: ከመይ ሓዲርኩም

goedemiddag:
  class: phrase
  level: A1
  nl: Zo groet je iemand tussen de lunch en het avondeten.
  example: Goedemiddag, kan ik u helpen?
  like: hallo, middag, groeten
  en: good afternoon
  ar: نهارك سعيد
  tr: iyi günler, tünaydın
  uk: добрий день
  fa: بعد از ظهر بخیر
  ti: ከመይ ውዒልኩም

goedenavond:
  class: phrase
  level: A1
  nl: Zo groet je iemand die je ziet na zes uur, aan het einde van de dag.
  example: Goedenavond, heeft u een tafel voor twee?
  like: hallo, avond, groeten, tot ziens
  en: good evening
  ar: مساء الخير
  tr: iyi akşamlar
  uk: добрий вечір
  fa: شام بخیر، عصر بخیر
  ti: ከመይ ኣምሲኹም

welterusten:
  class: phrase
  level: A1
  nl: Dit zeg je tegen iemand die gaat slapen.
  example: Ik ga naar bed, welterusten!
  like: slapen, goedenavond, tot ziens
  en: good night, sleep well
  ar: تصبح على خير
  tr: iyi geceler
  uk: на добраніч
  fa: شب بخیر
  ti: ደሓን ሕደሩ

tot ziens:
  class: phrase
  level: A1
  nl: Dit zeg je netjes als je weggaat, bijvoorbeeld in een winkel.
  example: Bedankt voor uw hulp en tot ziens!
  like: doei, zwaaien, groeten, goedemiddag
  en: goodbye
  ar: إلى اللقاء
  tr: görüşmek üzere
  uk: до побачення
  fa: به امید دیدار
  ti: ደሓን ኩኑ

doei:
  class: phrase
  forms: doeg
  level: A1
  nl: Dit zeg je tegen vrienden als je weggaat.
  example: Ik ga naar huis, doei!
  like: tot ziens, zwaaien, groeten, welterusten
  en: bye
  ar: باي، سلام
  tr: hoşça kal
  uk: бувай
  fa: خداحافظ
  ti: ቻው

welkom:
  class: phrase
  level: A1
  nl: "Dit zeg je tegen een gast die binnenkomt: fijn dat je er bent!"
  example: Welkom in ons nieuwe huis!
  like: hallo
  en: welcome
  ar: أهلًا وسهلًا
  tr: hoş geldiniz
  uk: ласкаво просимо
  fa: خوش آمدید
  ti: እንቋዕ ብደሓን መጻእኩም

dank je wel:
  class: phrase
  forms: dankjewel, dankuwel
  level: A1
  nl: Dit zeg je als je iets krijgt of als iemand je helpt.
  example: Dank je wel voor de mooie bloemen.
  like: bedanken
  en: thank you
  ar: شكرًا
  tr: teşekkür ederim
  uk: дякую
  fa: تشکر، ممنون
  ti: የቐንየለይ

alstublieft:
  class: phrase
  forms: alsjeblieft
  level: A1
  nl: Dit zeg je netjes als je iets geeft of om iets vraagt.
  example: Een kopje koffie, alstublieft.
  like: graag, graag gedaan
  en: please, here you are
  ar: من فضلك، تفضّل
  tr: lütfen, buyurun
  uk: будь ласка
  fa: لطفاً، بفرمایید
  ti: በጃኹም፣ እንሆ

graag gedaan:
  class: phrase
  level: A1
  nl: Dit antwoord je als iemand je bedankt.
  example: Graag gedaan, het was geen moeite.
  like: alstublieft, graag
  en: you're welcome
  ar: عفوًا، على الرحب والسعة
  tr: rica ederim
  uk: нема за що
  fa: خواهش می‌کنم
  ti: ምንም ኣይኮነን፣ ገንዘብካ

sorry:
  class: phrase
  level: A1
  nl: Dit zeg je als je iets fout hebt gedaan.
  example: Sorry, ik ben te laat.
  like: pardon, jammer
  en: sorry
  ar: آسف
  tr: özür dilerim
  uk: вибачте
  fa: معذرت می‌خواهم
  ti: ይቕሬታ

pardon:
  class: phrase
  level: A1
  nl: Dit zeg je netjes als je langs iemand wilt of op straat iets wilt vragen.
  example: Pardon, weet u waar het station is?
  like: sorry, alstublieft
  en: excuse me
  ar: المعذرة، لو سمحت
  tr: affedersiniz
  uk: перепрошую
  fa: ببخشید
  ti: ኣይትሓዙለይ

gefeliciteerd:
  class: phrase
  level: A1
  nl: Dit zeg je tegen iemand die jarig is of geslaagd is.
  example: Gefeliciteerd met je verjaardag!
  like: feliciteren
  en: congratulations
  ar: مبروك
  tr: tebrikler
  uk: вітаю
  fa: مبارک باشد
  ti: እንቋዕ ሓጎሰካ

gecondoleerd:
  class: phrase
  level: A2
  nl: Dit zeg je tegen de familie als iemand is overleden.
  example: Gecondoleerd met het overlijden van je vader.
  like: jammer, sorry
  en: my condolences
  ar: تعازيّ الحارة
  tr: başınız sağ olsun
  uk: мої співчуття
  fa: تسلیت می‌گویم
  ti: ጽንዓት ይሃብኩም

succes:
  class: phrase
  level: A1
  nl: "Dit wens je iemand voor een toets: ik hoop dat het goed gaat!"
  example: Veel succes met je examen!
  en: good luck
  ar: بالتوفيق
  tr: başarılar
  uk: успіхів
  fa: موفق باشید
  ti: ጽቡቕ ዕድል

ja:
  class: small
  level: A1
  nl: Dit antwoord je als iets klopt of als je het goed vindt.
  example: Ja, dat is mijn jas.
  like: natuurlijk, goed, graag, zeker, klaar
  en: "yes"
  ar: نعم
  tr: evet
  uk: так
  fa: بله
  ti: እወ

nee:
  class: small
  level: A1
  nl: Dit antwoord je als iets niet klopt of als je het niet wilt.
  example: Nee, ik heb geen auto.
  like: niet, geen, antwoorden
  en: "no"
  ar: لا
  tr: hayır
  uk: ні
  fa: نه، نخیر
  ti: ኣይፋል፣ ኣይኮነን

misschien:
  class: small
  level: A1
  nl: Het kan, maar je weet het niet zeker.
  example: Misschien ga ik morgen naar de markt.
  like: mogelijk
  en: maybe
  ar: ربما
  tr: belki
  uk: можливо
  fa: شاید
  ti: ምናልባት

natuurlijk:
  class: small
  level: A1
  nl: Ja, zeker! Dat hoef je niet te vragen.
  example: Natuurlijk wil ik je helpen.
  like: ja, zeker, graag
  en: of course
  ar: طبعًا
  tr: tabii, elbette
  uk: звичайно
  fa: البته
  ti: ብርግጽ

graag:
  class: small
  level: A1
  nl: Met plezier. Je vindt het fijn om het te doen.
  example: Ik drink graag thee.
  like: alstublieft, graag gedaan, natuurlijk
  en: gladly
  ar: بكل سرور
  tr: seve seve
  uk: охоче, із задоволенням
  fa: با کمال میل
  ti: ብሓጎስ

jammer:
  class: adjective
  level: A1
  nl: Dit zeg je als iets leuks niet doorgaat.
  example: Wat jammer dat je niet kunt komen!
  like: sorry
  en: a pity
  ar: مؤسف، يا للأسف
  tr: yazık
  uk: шкода
  fa: حیف، افسوس
  ti: ዘሕዝን

wie:
  class: small
  level: A1
  nl: Met dit woord vraag je naar een persoon.
  example: Wie staat er voor de deur?
  en: who
  ar: مَن
  tr: kim
  uk: хто
  fa: چه کسی
  ti: መን

wat:
  class: small
  level: A1
  nl: Met dit woord vraag je naar een ding.
  example: Wat eten we vanavond?
  like: welke, iets
  en: what
  ar: ماذا
  tr: ne
  uk: що
  fa: چه
  ti: እንታይ

waar:
  class: small
  level: A1
  nl: Met dit woord vraag je naar een plaats.
  example: Waar woont u?
  en: where
  ar: أين
  tr: nerede
  uk: де
  fa: کجا
  ti: ኣበይ

wanneer:
  class: small
  level: A1
  nl: Met dit woord vraag je naar een dag of een tijd.
  example: Wanneer begint de cursus?
  like: als
  en: when
  ar: متى
  tr: ne zaman
  uk: коли
  fa: چه وقت
  ti: መዓስ

waarom:
  class: small
  level: A1
  nl: Met dit woord vraag je naar de reden.
  example: Waarom ben je zo laat?
  like: reden
  en: why
  ar: لماذا
  tr: neden, niçin
  uk: чому
  fa: چرا
  ti: ስለምንታይ

hoe:
  class: small
  level: A1
  nl: Met dit woord vraag je naar de manier.
  example: Hoe werkt deze wasmachine?
  en: how
  ar: كيف
  tr: nasıl
  uk: як
  fa: چطور
  ti: ከመይ

hoeveel:
  class: small
  level: A1
  nl: Met dit woord vraag je naar een aantal of een prijs.
  example: Hoeveel kost dit brood?
  en: how much, how many
  ar: كم
  tr: kaç, ne kadar
  uk: скільки
  fa: چقدر، چند
  ti: ክንደይ

welke:
  class: small
  forms: welk
  level: A1
  nl: "Met dit woord vraag je iemand om te kiezen: deze of die?"
  example: Welke bus gaat naar het ziekenhuis?
  like: wat
  en: which
  ar: أيّ
  tr: hangi
  uk: який, котрий
  fa: کدام
  ti: ኣየናይ

praten:
  verb: praat, praatte, heeft gepraat
  forms: praatten
  level: A1
  nl: Je zegt dingen tegen elkaar, bijvoorbeeld bij de koffie.
  example: We praten over het weer.
  picture: fluent/speaking-head
  like: spreken, zeggen, vertellen, gesprek, vragen, antwoorden, uitleggen, herhalen, spellen, taal, mening, schreeuwen, zingen, hoofd
  en: to talk
  ar: يتحدّث
  tr: konuşmak, sohbet etmek
  uk: розмовляти
  fa: حرف زدن، گپ زدن
  ti: ኣዕለለ

spreken:
  verb: spreekt, sprak, heeft gesproken
  forms: spreek, spraken
  level: A1
  nl: Je gebruikt een taal met je stem.
  example: Kunt u wat langzamer spreken?
  like: praten, zeggen, vertellen, gesprek
  en: to speak
  ar: يتكلّم
  tr: konuşmak
  uk: говорити
  fa: صحبت کردن
  ti: ተዛረበ

zeggen:
  verb: zegt, zei, heeft gezegd
  forms: zeg, zeiden
  level: A1
  nl: Je laat iets weten met een paar woorden uit je mond.
  example: Kunt u dat nog een keer zeggen?
  like: praten, spreken, vertellen, antwoorden
  en: to say
  ar: يقول
  tr: söylemek, demek
  uk: казати
  fa: گفتن
  ti: በለ

vragen:
  verb: vraagt, vroeg, heeft gevraagd
  forms: vroegen, vraag
  level: A1
  nl: Je wilt iets weten en je wilt dat iemand antwoord geeft.
  example: Mag ik u iets vragen?
  like: vraag, zeggen
  en: to ask
  ar: يسأل
  tr: sormak
  uk: питати
  fa: پرسیدن
  ti: ሓተተ

antwoorden:
  verb: antwoordt, antwoordde, heeft geantwoord
  forms: antwoordden
  level: A1
  nl: Je zegt iets terug als iemand een vraag stelt.
  example: U mag in het Engels antwoorden.
  like: antwoord, zeggen, ja
  en: to answer
  ar: يجيب
  tr: cevap vermek
  uk: відповідати
  fa: جواب دادن
  ti: መለሰ

vertellen:
  verb: vertelt, vertelde, heeft verteld
  forms: vertel, vertelden
  level: A1
  nl: Je laat iemand een verhaal horen.
  example: Kun je iets over je land vertellen?
  like: zeggen, praten, spreken, uitleggen
  en: to tell
  ar: يحكي، يخبر
  tr: anlatmak
  uk: розповідати
  fa: تعریف کردن، قصه کردن
  ti: ነገረ

luisteren:
  verb: luistert, luisterde, heeft geluisterd
  forms: luister, luisterden
  level: A1
  nl: Je gebruikt je oren en je let goed op.
  example: Wij luisteren naar de radio.
  like: horen, oor
  en: to listen
  ar: يستمع
  tr: dinlemek
  uk: слухати
  fa: گوش دادن
  ti: ሰምዐ፣ ጽን በለ

begrijpen:
  verb: begrijpt, begreep, heeft begrepen
  forms: begrijp, begrepen
  level: A1
  nl: Je weet wat iemand bedoelt. Het is duidelijk voor je.
  example: Ik kan deze brief niet goed begrijpen.
  like: weten, luisteren
  en: to understand
  ar: يفهم
  tr: anlamak
  uk: розуміти
  fa: فهمیدن
  ti: ተረድአ

herhalen:
  verb: herhaalt, herhaalde, heeft herhaald
  forms: herhaal, herhaalden
  level: A1
  nl: Je zegt of doet iets nog een keer.
  example: Kunt u de vraag herhalen?
  like: oefenen, zeggen
  en: to repeat
  ar: يكرّر، يعيد
  tr: tekrarlamak
  uk: повторювати
  fa: تکرار کردن
  ti: ደገመ

uitleggen:
  verb: legt uit, legde uit, heeft uitgelegd
  forms: uitlegt, uitlegde, uit te leggen
  level: A2
  nl: Je vertelt hoe iets werkt, zodat de ander het begrijpt.
  example: Kunt u uitleggen hoe dit werkt?
  like: vertellen, zeggen
  en: to explain
  ar: يشرح
  tr: açıklamak
  uk: пояснювати
  fa: توضیح دادن
  ti: ኣረድአ፣ ገለጸ

spellen:
  verb: spelt, spelde, heeft gespeld
  forms: spelden
  level: A1
  nl: Je zegt de letters van een woord, één voor één.
  example: Kunt u uw achternaam spellen?
  en: to spell
  ar: يتهجّى
  tr: harf harf söylemek
  uk: називати по літерах
  fa: هجی کردن
  ti: ፊደል ብፊደል ነገረ

bedoelen:
  verb: bedoelt, bedoelde, heeft bedoeld
  forms: bedoel, bedoelden
  level: A2
  nl: Iets willen zeggen, ook als je er een ander woord voor gebruikt.
  example: Ik begrijp niet wat jullie bedoelen.
  like: betekenen
  en: to mean (a person)
  ar: يقصد
  tr: demek istemek, kastetmek
  uk: мати на увазі
  fa: منظور داشتن
  ti: ክብል ደለየ

betekenen:
  verb: betekent, betekende, heeft betekend
  forms: betekenden
  level: A1
  nl: Wat een woord of een bord wil zeggen.
  example: Wat betekenen deze woorden?
  like: bedoelen, vertalen
  en: to mean (a word)
  ar: يعني
  tr: anlamına gelmek
  uk: означати
  fa: معنی دادن
  ti: ትርጉም ሃበ፣ ኣስመዐ

bedanken:
  verb: bedankt, bedankte, heeft bedankt
  forms: bedank, bedankten
  level: A1
  nl: Je zegt dat je blij bent met hulp of met een cadeau.
  example: Ik wil u bedanken voor uw hulp.
  like: dank je wel
  en: to thank
  ar: يشكر
  tr: teşekkür etmek
  uk: дякувати
  fa: تشکر کردن
  ti: ኣመስገነ

voorstellen:
  verb: stelt voor, stelde voor, heeft voorgesteld
  forms: voorstelt, voorstelde
  level: A1
  nl: Je vertelt aan nieuwe mensen wie jij bent of wie een ander is.
  example: Ik zal me even voorstellen.
  like: een hand geven, vertellen
  en: to introduce
  ar: يعرّف بنفسه أو بغيره
  tr: tanıtmak, tanıştırmak
  uk: представляти, знайомити
  fa: معرفی کردن
  ti: ኣፋለጠ

afspreken:
  verb: spreekt af, sprak af, heeft afgesproken
  forms: afspreek, afspreekt, afsprak
  level: A2
  nl: Je kiest samen een tijd en een plaats om elkaar te zien.
  example: Zullen we om drie uur afspreken?
  like: afspraak, beloven, ontmoeten
  en: to arrange to meet
  ar: يتفق على موعد
  tr: sözleşmek, randevulaşmak
  uk: домовлятися
  fa: قرار گذاشتن
  ti: ተቛጸረ

afzeggen:
  verb: zegt af, zei af, heeft afgezegd
  forms: afzeg, afzegt, afzegde
  level: A2
  nl: Je laat weten dat je niet naar een afspraak komt.
  example: Ik ben ziek en moet mijn afspraak afzeggen.
  like: opzeggen, ziekmelden
  en: to cancel
  ar: يلغي
  tr: iptal etmek
  uk: скасовувати
  fa: لغو کردن
  ti: ሰረዘ

beloven:
  verb: belooft, beloofde, heeft beloofd
  forms: beloof, beloofden
  level: A2
  nl: Je zegt dat je iets zeker zult doen.
  example: Wij beloven dat we op tijd komen.
  like: afspreken
  en: to promise
  ar: يَعِد
  tr: söz vermek
  uk: обіцяти
  fa: قول دادن، وعده دادن
  ti: ቃል ኣተወ

zwaaien:
  verb: zwaait, zwaaide, heeft gezwaaid
  forms: zwaai, zwaaiden
  level: A2
  nl: Je beweegt je hand heen en weer om te groeten.
  example: De kinderen zwaaien naar hun oma.
  picture: fluent/waving-hand
  like: hallo, doei, tot ziens, groeten, hand, vinger, welkom, goedemorgen, goedemiddag, goedenavond, vijf
  en: to wave
  ar: يلوّح بيده
  tr: el sallamak
  uk: махати рукою
  fa: دست تکان دادن
  ti: ኢድ ኣወዛወዘ

gesprek:
  article: het
  plural: gesprekken
  forms: gesprekje
  level: A2
  nl: Twee of meer mensen praten met elkaar.
  example: Morgen heb ik een gesprek met mijn baas.
  picture: own/conversation
  like: praten, spreken, zeggen, vertellen, vragen, antwoorden, luisteren, uitleggen, contact, afspreken, voorstellen, taal, mening, sollicitatiegesprek, oudergesprek, vergadering, ontmoeten, samen
  en: conversation
  ar: محادثة
  tr: konuşma, görüşme
  uk: розмова
  fa: گفتگو
  ti: ዝርርብ፣ ዕላል

mening:
  article: de
  plural: meningen
  level: A2
  nl: Wat jij van iets vindt.
  example: Wat is jouw mening over dit plan?
  like: idee
  en: opinion
  ar: رأي
  tr: görüş
  uk: думка
  fa: نظر، عقیده
  ti: ርእይቶ

idee:
  article: het
  plural: ideeën
  level: A2
  nl: Een nieuw plan dat in je hoofd komt.
  example: Samen koken is een goed idee.
  like: mening, voorstellen, advies
  en: idea
  ar: فكرة
  tr: fikir
  uk: ідея
  fa: ایده، فکر
  ti: ሓሳብ

taal:
  article: de
  plural: talen
  level: A1
  nl: De woorden die de mensen van een land spreken, zoals Arabisch of Turks.
  example: Welke taal spreekt u thuis?
  like: Nederlands, spreken
  en: language
  ar: لغة
  tr: dil
  uk: мова
  fa: زبان
  ti: ቋንቋ

Nederlands:
  article: het
  plural: none
  forms: Nederlandse
  level: A1
  nl: De taal van de mensen in Amsterdam en Rotterdam.
  example: Ik spreek een beetje Nederlands.
  like: taal, Nederland
  en: Dutch
  ar: اللغة الهولندية
  tr: Hollandaca, Felemenkçe
  uk: нідерландська мова
  fa: زبان هلندی، زبان هالندی
  ti: ቋንቋ ሆላንድ

advies:
  article: het
  plural: adviezen
  level: A2
  nl: Iemand zegt wat je het best kunt doen.
  example: De dokter geeft mij goed advies.
  like: schooladvies, mening, hulp, waarschuwen, gesprek
  en: advice
  ar: نصيحة
  tr: tavsiye
  uk: порада
  fa: مشوره، توصیه
  ti: ምኽሪ

afspraak (belofte):
  article: de
  plural: afspraken
  cues: houden, houdt, nakomen, regels, contract, cao, loon, landen, papier, gelden
  level: A2
  nl: Je beslist samen wat je gaat doen. Daar houd je je aan.
  example: Iedereen moet zich aan de afspraak houden.
  like: afspreken, beloven, regel, contract, gesprek
  en: agreement
  ar: اتفاق
  tr: anlaşma
  uk: домовленість
  fa: توافق
  ti: ስምምዕ

kritiek:
  article: de
  plural: none
  level: B1
  nl: Je zegt wat je niet goed vindt.
  example: Mijn baas heeft kritiek op mijn werk.
  like: klacht, bezwaar, mening, uitspraak
  en: criticism
  ar: انتقاد
  tr: eleştiri
  uk: критика
  fa: انتقاد
  ti: ነቐፌታ

ontmoeten:
  verb: ontmoet, ontmoette, heeft ontmoet
  forms: ontmoetten
  level: A2
  nl: Iemand zien en spreken.
  example: In het buurthuis kun je nieuwe mensen ontmoeten.
  like: afspreken, zien, bezoek, voorstellen
  en: to meet
  ar: يلتقي
  tr: buluşmak, tanışmak
  uk: зустрічати
  fa: ملاقات کردن
  ti: ምርኻብ

uitspraak (zeggen):
  article: de
  plural: uitspraken
  cues: welke, waar, klopt, juist, zegt, bekende, onjuist, mening
  level: B1
  nl: Iets wat iemand zegt. Het kan waar zijn of niet.
  example: Welke uitspraak is waar?
  like: mening, zin, zeggen, spreken, praten
  en: statement
  ar: قول، عبارة
  tr: söz, ifade
  uk: твердження, вислів
  fa: گفته
  ti: ኣበሃህላ

vertalen:
  verb: vertaalt, vertaalde, heeft vertaald
  forms: vertaal, vertaalden
  level: A2
  nl: Hetzelfde zeggen in een andere taal.
  example: Kun je deze brief voor mij vertalen?
  like: tolk, uitleggen
  en: to translate
  ar: يترجم
  tr: çevirmek
  uk: перекладати
  fa: ترجمه کردن
  ti: ምትርጓም

waarschuwen:
  verb: waarschuwt, waarschuwde, heeft gewaarschuwd
  forms: waarschuwing, waarschuw, waarschuwden
  level: A2
  nl: Zeggen dat iemand moet oppassen.
  example: Ze waarschuwen op de radio voor storm.
  like: melden, oppassen, bedreigen, praten
  en: to warn
  ar: يحذّر
  tr: uyarmak
  uk: попереджати
  fa: هشدار دادن
  ti: ኣጠንቀቐ

weigeren:
  verb: weigert, weigerde, heeft geweigerd
  forms: weiger, weigerden
  level: B1
  nl: Nee zeggen.
  example: Je mag gevaarlijk werk weigeren.
  like: verbieden, nee, afzeggen
  en: to refuse
  ar: يرفض
  tr: reddetmek
  uk: відмовляти
  fa: رد کردن
  ti: ምእባይ
