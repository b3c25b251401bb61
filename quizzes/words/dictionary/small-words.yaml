# Model-written. No teacher or native speaker has reviewed these words.

even:
  class: small
  forms: eventjes
  level: A1
  nl: Een korte tijd, een momentje.
  example: Wilt u even wachten?
  like: een beetje
  en: for a moment
  ar: لحظة، لبرهة
  tr: bir dakika, kısa bir süre
  uk: на хвилинку
  fa: یک لحظه
  ti: ንሓጺር ግዜ

gewoon:
  class: adjective
  forms: gewone
  level: A2
  nl: Niet bijzonder. Zoals het meestal is.
  example: Fietsen in de regen is hier heel gewoon.
  like: normaal
  en: ordinary, simply
  ar: عادي، ببساطة
  tr: sıradan, sadece
  uk: звичайний, просто
  fa: عادی، معمولی
  ti: ልሙድ፣ ንቡር

echt:
  class: adjective
  forms: echte
  level: A2
  nl: Het is waar. Het is niet nep.
  example: Is dat echt waar?
  like: zeker, erg, heel
  en: real, really
  ar: حقيقي، حقًّا
  tr: gerçek, gerçekten
  uk: справжній, справді
  fa: واقعی، واقعاً
  ti: ናይ ሓቂ፣ ብሓቂ

zelf:
  class: small
  level: A2
  nl: Jij doet het, niet een ander.
  example: Ik heb deze taart zelf gebakken.
  like: alleen
  en: oneself
  ar: بنفسه
  tr: kendi
  uk: сам
  fa: خود
  ti: ባዕሉ

elkaar:
  class: small
  level: A2
  nl: "Ik help jou en jij helpt mij: het gaat naar twee kanten."
  example: Goede buren helpen elkaar.
  like: samen
  en: each other
  ar: بعضهم بعضًا
  tr: birbirini
  uk: одне одного
  fa: یکدیگر
  ti: ንሓድሕድ

erg:
  class: small
  level: A1
  nl: Heel. Het maakt een ander woord sterker.
  example: Ik ben vandaag erg moe.
  like: heel, veel, echt, ernstig
  en: very
  ar: جدًّا، للغاية
  tr: çok, pek
  uk: дуже, вельми
  fa: بسیار
  ti: ኣዝዩ

ander:
  class: adjective
  forms: andere, anderen
  level: A1
  nl: Niet deze, niet dezelfde.
  example: Ik zoek een ander huis.
  like: anders
  en: other
  ar: آخَر
  tr: başka, diğer
  uk: інший
  fa: دیگر
  ti: ካልእ

geleden:
  class: small
  level: A2
  nl: Zoveel tijd terug, vanaf nu gerekend.
  example: Ik ben twee jaar geleden verhuisd.
  like: vroeger, vorige, sinds, terug
  en: ago
  ar: قبل (مدة)
  tr: önce (süre)
  uk: тому (про час)
  fa: پیش، قبل
  ti: ይገብር፣ ቅድሚ

daarom:
  class: small
  level: A2
  nl: Om die reden.
  example: Het regent, daarom neem ik de bus.
  like: dus, want, omdat
  en: that is why
  ar: لذلك
  tr: bu yüzden
  uk: тому, через це
  fa: به همین دلیل
  ti: ብኡ ምኽንያት

bijvoorbeeld:
  class: small
  level: A2
  nl: Dit zeg je als je één ding noemt om iets duidelijk te maken.
  example: Neem wat fruit, bijvoorbeeld een appel.
  en: for example
  ar: مثلًا
  tr: örneğin
  uk: наприклад
  fa: مثلاً
  ti: ንኣብነት

precies:
  class: small
  level: A2
  nl: Niet meer en niet minder.
  example: Het is precies twaalf uur.
  like: echt
  en: exactly
  ar: بالضبط
  tr: tam, tam olarak
  uk: точно
  fa: دقیقاً
  ti: ልክዕ

terug:
  class: small
  level: A1
  nl: Weer naar de plaats waar je eerst was.
  example: Ik ga met de trein terug.
  like: terugkomen, weer
  en: back
  ar: رجوعًا، عائدًا
  tr: geri
  uk: назад
  fa: پس، به عقب
  ti: ንድሕሪት፣ ተመሊሱ

aan:
  class: small
  level: A1
  nl: "Niet uit, bij een lamp. Ook: vast tegen iets, zoals een foto en de muur."
  example: De klok hangt aan de muur.
  like: op, bij, aanzetten
  en: "on"
  ar: على، مُشغَّل
  tr: "-de, açık"
  uk: на, увімкнено
  fa: روی، روشن
  ti: ኣብ፣ ተወሊዑ

over:
  class: small
  level: A1
  nl: Dit woord staat voor het onderwerp van een gesprek of een boek.
  example: We praten over ons werk.
  like: na, boven
  en: about
  ar: عن
  tr: hakkında
  uk: про
  fa: دربارهٔ
  ti: ብዛዕባ

om:
  class: small
  level: A1
  nl: Dit woord staat voor de tijd op de klok waarop iets gebeurt.
  example: De les begint om tien uur.
  like: omdat
  en: at (a time)
  ar: عند (الساعة)
  tr: "-de (saatte)"
  uk: о (котрій годині)
  fa: در (ساعتِ)
  ti: ኣብ (ሰዓት)

sinds:
  class: small
  level: A2
  nl: Vanaf een moment dat voorbij is, tot nu.
  example: Ik werk hier sinds januari.
  like: geleden, na
  en: since
  ar: منذ
  tr: "-den beri"
  uk: з (якогось часу), відтоді як
  fa: از (زمانِ)
  ti: ካብ (ግዜ) ጀሚሩ

ik:
  class: small
  forms: mij, me
  level: A1
  nl: Zo noemt de persoon die praat zichzelf.
  example: Ik woon in Utrecht.
  like: zelf
  en: I
  ar: أنا
  tr: ben
  uk: я
  fa: من
  ti: ኣነ

jij:
  class: small
  forms: je, jou
  level: A1
  nl: "Dit zeg je tegen één vriend of één kind: de persoon met wie je praat."
  example: Hoe heet jij?
  like: u, jullie
  en: you (informal)
  ar: أنتَ، أنتِ
  tr: sen
  uk: ти
  fa: تو
  ti: ንስኻ፣ ንስኺ

u:
  class: small
  forms: uw
  level: A1
  nl: Het beleefde woord voor de persoon met wie je praat.
  example: Wilt u koffie of thee?
  like: jij, jullie
  en: you (polite)
  ar: حضرتك
  tr: siz (kibar)
  uk: Ви (ввічливо)
  fa: شما (محترمانه)
  ti: ንስኹም፣ ንስኽን (ብኽብሪ)

hij:
  class: small
  forms: hem
  level: A1
  nl: Dit woord gebruik je als je over een man of een jongen praat.
  example: Dat is mijn broer, hij is kok.
  en: he
  ar: هو
  tr: o (erkek)
  uk: він
  fa: او (مرد)
  ti: ንሱ

zij:
  class: small
  forms: ze
  level: A1
  nl: Dit woord gebruik je als je over een vrouw praat, of over meer mensen.
  example: Dat is mijn zus, zij is dokter.
  en: she, they
  ar: هي، هم
  tr: o (kadın), onlar
  uk: вона, вони
  fa: او (زن)، آن‌ها
  ti: ንሳ፣ ንሳቶም

wij:
  class: small
  forms: we
  level: A1
  nl: Ik en de anderen samen.
  example: Wij wonen in een flat.
  like: ons
  en: we
  ar: نحن
  tr: biz
  uk: ми
  fa: ما
  ti: ንሕና

jullie:
  class: small
  level: A1
  nl: Dit zeg je tegen twee of meer mensen met wie je praat.
  example: Komen jullie morgen ook?
  like: jij, u
  en: you (plural)
  ar: أنتم
  tr: siz, sizler
  uk: ви
  fa: شما (جمع)
  ti: ንስኻትኩም፣ ንስኻትክን

mijn:
  class: small
  level: A1
  nl: Het hoort bij de persoon die praat. Ik ben de eigenaar.
  example: Waar is mijn telefoon?
  like: ik, van
  en: my
  ar: لي، خاصتي
  tr: benim
  uk: мій
  fa: مال من
  ti: ናተይ

jouw:
  class: small
  level: A1
  nl: Het hoort bij de persoon met wie je praat. Jij bent de eigenaar.
  example: Is dit jouw fiets?
  like: jij, u, jullie
  en: your
  ar: لكَ، خاصتك
  tr: senin
  uk: твій
  fa: مال تو
  ti: ናትካ፣ ናትኪ

ons:
  class: small
  forms: onze
  level: A1
  nl: Het hoort bij mij en de anderen samen. Wij zijn de eigenaar.
  example: Ons huis heeft een kleine tuin.
  like: wij
  en: our, us
  ar: لنا، خاصتنا
  tr: bizim, bizi
  uk: наш, нас
  fa: مال ما
  ti: ናትና

haar (van zij):
  class: small
  cues: zij, ze, mevrouw, moeder, vader, man, zoon, dochter, kinderen, werk, naam, huis
  level: A1
  nl: Het hoort bij een vrouw of een meisje. Zij is de eigenaar.
  example: Zij belt elke dag met haar moeder.
  like: zij
  en: her
  ar: لها، خاصتها
  tr: onun (kadın)
  uk: її
  fa: مال او (زن)
  ti: ናታ

iemand:
  class: small
  level: A1
  nl: Een persoon, maar je weet of zegt niet wie.
  example: Er staat iemand voor de deur.
  like: persoon, mens, iets
  en: someone
  ar: شخص ما
  tr: biri
  uk: хтось
  fa: کسی
  ti: ሓደ ሰብ

niemand:
  class: small
  level: A1
  nl: Geen enkele persoon.
  example: Er is niemand thuis.
  like: niets, geen
  en: nobody
  ar: لا أحد
  tr: hiç kimse
  uk: ніхто
  fa: هیچ‌کس
  ti: ዋላ ሓደ ሰብ

iedereen:
  class: small
  level: A1
  nl: Alle mensen.
  example: Iedereen is welkom op het feest.
  like: alles, elke
  en: everyone
  ar: الجميع
  tr: herkes
  uk: усі
  fa: همه
  ti: ኩሉ ሰብ

iets:
  class: small
  level: A1
  nl: Een ding, maar je weet of zegt niet welk.
  example: Wil je iets drinken?
  like: ding, wat, een beetje
  en: something
  ar: شيء ما
  tr: bir şey
  uk: щось
  fa: چیزی
  ti: ገለ ነገር

niets:
  class: small
  forms: niks
  level: A1
  nl: Geen enkel ding.
  example: Er zit niets in de koelkast.
  like: nul, geen, niet, leeg
  en: nothing
  ar: لا شيء
  tr: hiçbir şey
  uk: нічого
  fa: هیچ چیز
  ti: ዋላ ሓንቲ

alles:
  class: small
  level: A1
  nl: De dingen samen, zonder dat er één ontbreekt.
  example: Ik heb alles goed begrepen.
  like: iedereen, elke
  en: everything
  ar: كل شيء
  tr: her şey
  uk: усе
  fa: همه چیز
  ti: ኩሉ ነገር

elke:
  class: small
  forms: elk
  level: A1
  nl: Allemaal, één voor één. Je slaat er niet één over.
  example: Ik wandel elke dag een uur.
  like: alles, iedereen
  en: every, each
  ar: كلّ
  tr: her
  uk: кожен
  fa: هر
  ti: ነፍሲ ወከፍ

niet:
  class: small
  level: A1
  nl: Met dit woord zeg je nee in een zin. Het is het omgekeerde van wel.
  example: Ik werk vandaag niet.
  like: geen, nee, nooit, niets
  en: not
  ar: لا، ليس
  tr: değil
  uk: не
  fa: نه (نفی)
  ti: ኣይ...ን፣ ኣይኮነን

geen:
  class: small
  level: A1
  nl: Niet een. Je hebt er nul van.
  example: Ik heb geen auto.
  like: niet, nee, niets, nul, zonder
  en: no, not any
  ar: لا يوجد، ولا أيّ
  tr: hiç, yok
  uk: жодного, немає
  fa: هیچ
  ti: የለን፣ ዋላ ሓደ

ook:
  class: small
  level: A1
  nl: Net als de ander. Dit komt er nog bij.
  example: Mijn zus woont ook in Nederland.
  like: en, nog, weer
  en: also, too
  ar: أيضًا
  tr: de, da
  uk: також
  fa: هم، نیز
  ti: እውን

nog:
  class: small
  level: A1
  nl: Het is niet gestopt, het gaat steeds door.
  example: De baby slaapt nog.
  like: weer, meer
  en: still, yet
  ar: ما زال، بعدُ
  tr: hâlâ, henüz
  uk: ще
  fa: هنوز
  ti: ገና፣ ክሳብ ሕጂ

al:
  class: small
  level: A1
  nl: Het is nu zo, eerder dan je dacht.
  example: Ben je nu al klaar?
  like: nog, eerst
  en: already
  ar: بالفعل، قد
  tr: şimdiden, çoktan
  uk: вже
  fa: از قبل، به همین زودی
  ti: ድሮ

weer (opnieuw):
  class: small
  cues: nu, alweer, terug, beter, keer, ziek, kapot, thuis, werken, steeds, beginnen
  level: A1
  nl: Nog een keer.
  example: Mijn fiets is weer kapot.
  like: nog, terug, herhalen
  en: again
  ar: مرة أخرى
  tr: yine, tekrar
  uk: знову
  fa: دوباره
  ti: እንደገና

heel:
  class: small
  level: A1
  nl: Erg. Het maakt een ander woord sterker.
  example: De soep is heel lekker.
  like: erg, veel, echt
  en: very
  ar: جدًّا
  tr: çok
  uk: дуже
  fa: خیلی
  ti: ብጣዕሚ

een beetje:
  class: phrase
  forms: beetje
  level: A1
  nl: Niet veel, maar wel wat.
  example: Ik wil een beetje melk in mijn koffie.
  like: weinig, iets
  en: a little
  ar: قليلًا
  tr: biraz
  uk: трохи
  fa: کمی
  ti: ቁሩብ

bijna:
  class: small
  level: A1
  nl: Nog net niet.
  example: Het eten is bijna klaar.
  like: ongeveer
  en: almost
  ar: تقريبًا
  tr: neredeyse
  uk: майже
  fa: تقریباً
  ti: ዳርጋ

en:
  class: small
  level: A1
  nl: "Dit woord zet twee zaken bij elkaar: dit plus dat."
  example: Ik koop brood en kaas.
  like: plus, ook, met
  en: and
  ar: و
  tr: ve
  uk: і, та
  fa: و
  ti: ከምኡውን፣ ...ን ...ን

of:
  class: small
  level: A1
  nl: Dit woord staat tussen twee dingen waaruit je kunt kiezen.
  example: Wil je rijst of pasta?
  en: or
  ar: أو
  tr: veya, ya da
  uk: або, чи
  fa: یا
  ti: ወይ

maar:
  class: small
  level: A1
  nl: Na dit woord komt iets wat anders is dan je verwacht.
  example: Het huis is klein, maar gezellig.
  en: but
  ar: لكن
  tr: ama
  uk: але
  fa: اما
  ti: ግን

want:
  class: small
  level: A1
  nl: Na dit woord komt de reden. De zin daarna heeft de gewone volgorde.
  example: Ik blijf thuis, want ik ben ziek.
  like: omdat, daarom, dus
  en: because, for
  ar: لأنّ، إذ
  tr: çünkü
  uk: бо
  fa: زیرا
  ti: ምኽንያቱ

omdat:
  class: small
  level: A2
  nl: Na dit woord komt de reden. Het werkwoord staat dan achteraan.
  example: Ik blijf thuis omdat ik ziek ben.
  like: want, daarom, dus
  en: because
  ar: لأنّ
  tr: "-diği için"
  uk: тому що
  fa: چون
  ti: ስለ ዝ...

als:
  class: small
  level: A2
  nl: "Hiermee zeg je: alleen in dat geval gebeurt het."
  example: Als het regent, neem ik de bus.
  like: wanneer
  en: if, when
  ar: إذا
  tr: eğer
  uk: якщо, коли
  fa: اگر
  ti: እንተ

dus:
  class: small
  level: A2
  nl: Na dit woord komt het gevolg van wat je net zei.
  example: Het is laat, dus ik ga naar huis.
  like: daarom, want, omdat
  en: so
  ar: إذن
  tr: demek ki, o halde
  uk: отже
  fa: پس، بنابراین
  ti: ስለዚ

daarna:
  class: small
  level: A1
  nl: Later, als het eerste klaar is.
  example: We eten en daarna wassen we af.
  like: na, straks, volgende
  en: after that
  ar: بعد ذلك
  tr: ondan sonra
  uk: потім
  fa: بعد از آن
  ti: ድሕሪኡ

eerst:
  class: small
  level: A1
  nl: Voordat je iets anders doet.
  example: Was eerst je handen.
  like: eerste
  en: first (of all)
  ar: أولًا
  tr: önce, ilk önce
  uk: спочатку
  fa: اول، ابتدا
  ti: መጀመርታ

met:
  class: small
  level: A1
  nl: Iets of iemand is erbij. Het omgekeerde van zonder.
  example: Ik drink thee met suiker.
  like: samen, en, bij
  en: with
  ar: مع
  tr: ile
  uk: з
  fa: با
  ti: ምስ

zonder:
  class: small
  level: A1
  nl: Iets of iemand is er niet bij.
  example: Ik drink koffie zonder melk.
  like: geen
  en: without
  ar: بدون
  tr: olmadan, -siz
  uk: без
  fa: بدون
  ti: ብዘይ

van:
  class: small
  level: A1
  nl: Dit woord zegt wie de eigenaar is, of waar iets begint.
  example: Dit is de fiets van mijn buurman.
  like: uit, sinds, jouw
  en: of, from
  ar: مِن، لِـ
  tr: "-in, -den"
  uk: від, з
  fa: از، مالِ
  ti: ናይ፣ ካብ

tot:
  class: small
  level: A1
  nl: Dit woord zegt waar of wanneer iets stopt.
  example: Ik werk tot vijf uur.
  like: naar
  en: until
  ar: حتى
  tr: "-e kadar"
  uk: до
  fa: تا
  ti: ክሳብ

na:
  class: small
  level: A1
  nl: Later dan iets anders.
  example: Na het eten drinken we thee.
  like: daarna, over, achter
  en: after
  ar: بعد
  tr: "-den sonra"
  uk: після
  fa: بعد از
  ti: ድሕሪ

bij (plaats):
  class: small
  cues: huisarts, gemeente, werkt, woont, wacht, ingang, station, kassa, ons, mij, afspraak, de
  level: A1
  nl: In de buurt van iets, of in het huis van iemand.
  example: Ik wacht bij de ingang.
  like: dichtbij, naast, aan, met
  en: at, near
  ar: عند، قرب
  tr: yanında
  uk: біля, у (когось)
  fa: نزد، کنار
  ti: ኣብ ጥቓ፣ ኣብ

tijdens:
  class: small
  level: A2
  nl: In de tijd dat iets bezig is.
  example: Tijdens de les staat mijn telefoon uit.
  like: als
  en: during
  ar: أثناء
  tr: sırasında
  uk: під час
  fa: در جریانِ، هنگامِ
  ti: ኣብ እዋን

ding:
  article: het
  plural: dingen
  forms: dingetje
  level: A1
  nl: Een voorwerp. Geen mens en geen dier.
  example: Hoe heet dit ding in het Nederlands?
  like: iets, spullen, apparaat
  en: thing
  ar: شيء
  tr: şey
  uk: річ
  fa: چیز
  ti: ነገር

ongeveer:
  class: small
  level: A2
  nl: Niet precies.
  example: Het is ongeveer tien minuten lopen.
  like: bijna
  en: approximately
  ar: تقريبًا
  tr: yaklaşık
  uk: приблизно
  fa: تقریباً
  ti: ኣስታት

per ongeluk:
  class: phrase
  level: A2
  nl: Zonder dat je het wilt.
  example: Ik heb per ongeluk jouw jas meegenomen.
  like: ongeluk
  en: by accident
  ar: عن غير قصد
  tr: yanlışlıkla
  uk: випадково
  fa: ناخواسته
  ti: ብጌጋ

weg (niet hier):
  class: small
  cues: pompt, gooi, gooien, valt, kwijt, eerder, deksel, ben, bent, was
  level: A2
  nl: Niet meer op deze plek.
  example: Mijn fiets is weg.
  like: vertrekken, ver
  en: away, gone
  ar: غير موجود, بعيدًا
  tr: gitmiş, yok
  uk: геть, немає
  fa: رفته, دور
  ti: የለን, ከይዱ

anders (zo niet):
  class: small
  cues: betaal, moet, mis, boete, gebruik, komt
  level: A2
  nl: Als dat niet zo is, of als je dat niet doet.
  example: Kom nu, anders missen we de bus.
  like: of
  en: otherwise
  ar: وإلا
  tr: yoksa
  uk: інакше
  fa: وگرنه
  ti: እንተዘይኮይኑ

iemand anders:
  class: phrase
  level: A2
  nl: Niet deze persoon, maar een tweede.
  example: Kan iemand anders mij helpen?
  like: iemand, ander, anders
  en: someone else
  ar: شخص آخر
  tr: başka biri
  uk: хтось інший
  fa: کس دیگر
  ti: ካልእ ሰብ

in plaats van:
  class: phrase
  level: A2
  nl: Je neemt niet het ene, maar het andere.
  example: Ik neem thee in plaats van koffie.
  like: zonder
  en: instead of
  ar: بدلًا من
  tr: yerine
  uk: замість
  fa: به جای
  ti: ኣብ ክንዲ

verder:
  class: small
  level: A2
  nl: Door naar het volgende stuk. Je stopt niet.
  example: Morgen gaan we verder met de les.
  like: ver, daarna
  en: further, onward
  ar: أبعد, إلى الأمام
  tr: daha ileri
  uk: далі
  fa: جلوتر, در ادامه
  ti: ንቕድሚት, ቀጺሉ

tegenover (iemand):
  class: small
  cues: partner, werkgever, eerlijk, beleefd, geldt, collega
  level: B1
  nl: In je contact met iemand.
  example: Wees eerlijk tegenover je partner.
  like: met
  en: towards
  ar: تجاه
  tr: karşı
  uk: щодо
  fa: در برابر, نسبت به
  ti: ኣብ ልዕሊ
