# Model-written. No teacher or native speaker has reviewed these words.

hobby:
  article: de
  plural: hobby's
  level: A1
  nl: Iets wat je graag en vaak doet in je vrije tijd.
  example: Koken is mijn hobby.
  like: sport, sporten, voetbal, tennis, basketbal, volleybal, bal, wandelen, muziek
  en: hobby
  ar: هواية
  tr: hobi
  uk: хобі
  fa: سرگرمی
  ti: ናይ ትርፊ ግዜ መዘናግዒ

vakantie:
  article: de
  plural: vakanties
  level: A1
  nl: Dagen of weken zonder werk of school. Veel mensen gaan dan op reis.
  example: In de zomer gaan we op vakantie.
  like: verlof, reis, vrij
  en: holiday
  ar: عطلة
  tr: tatil
  uk: відпустка, канікули
  fa: رخصتی، تعطیلات
  ti: ግዜ ዕረፍቲ

sport:
  article: de
  plural: sporten
  level: A1
  nl: Voetbal, tennis en hockey zijn er voorbeelden van.
  example: Welke sport doet je dochter?
  like: sporten, voetbal, tennis, basketbal, volleybal, hockey, zwemmen, rennen, skiën, klimmen, schaatsen, hobby, spel
  en: sport
  ar: رياضة
  tr: spor
  uk: спорт
  fa: ورزش
  ti: ስፖርት

sporten:
  verb: sport, sportte, heeft gesport
  forms: sportten
  level: A1
  nl: Flink bewegen om fit en sterk te blijven.
  example: Wij sporten twee keer per week.
  picture: fluent/person-lifting-weights
  like: sport, bewegen, tillen, sterk, zwaar, rennen, zwemmen, klimmen, skiën, oefenen, voetbal, tennis, basketbal, volleybal, hockey
  en: to do sport, to exercise
  ar: يمارس الرياضة
  tr: spor yapmak
  uk: займатися спортом
  fa: ورزش کردن
  ti: ስፖርት ምስራሕ

voetbal:
  article: het
  plural: none
  level: A1
  nl: Een sport met twee teams van elf. Je schopt om te scoren.
  example: We kijken vanavond voetbal op televisie.
  picture: fluent/soccer-ball
  like: bal, sport, sporten, spel, spelen, volleybal, wedstrijd
  en: football
  ar: كرة القدم
  tr: futbol
  uk: футбол
  fa: فوتبال
  ti: ኩዕሶ እግሪ

tennis:
  article: het
  plural: none
  level: A2
  nl: Een sport met een racket, een gele bal en een net.
  example: Zij speelt op zondag tennis met een vriendin.
  picture: fluent/tennis
  like: sport, sporten, bal, spel, spelen, wedstrijd
  en: tennis
  ar: كرة المضرب، تنس
  tr: tenis
  uk: теніс
  fa: تنیس
  ti: ተኒስ

basketbal:
  article: het
  plural: none
  level: A2
  nl: Een sport waarbij je punten maakt door in een hoge ring te gooien.
  example: De jongeren spelen basketbal op het plein.
  picture: fluent/basketball
  like: bal, sport, sporten, spel, spelen, volleybal
  en: basketball
  ar: كرة السلة
  tr: basketbol
  uk: баскетбол
  fa: بسکتبال
  ti: ኩዕሶ ሰኪዔት

volleybal:
  article: het
  plural: none
  level: A2
  nl: Een sport met teams van zes. Je slaat met je handen over een hoog net.
  example: Op het strand spelen we volleybal.
  picture: fluent/volleyball
  like: bal, sport, sporten, spel, spelen, voetbal, basketbal
  en: volleyball
  ar: الكرة الطائرة
  tr: voleybol
  uk: волейбол
  fa: والیبال
  ti: ኩዕሶ መርበብ

hockey:
  article: het
  plural: none
  level: A2
  nl: Een teamsport waarbij je met een kromme stok een bal slaat.
  example: Mijn zoon zit op hockey.
  picture: fluent/field-hockey
  like: sport, sporten, bal, spel, spelen, hobby, wedstrijd
  en: field hockey
  ar: هوكي
  tr: çim hokeyi
  uk: хокей на траві
  fa: هاکی
  ti: ሆኪ

bal:
  article: de
  plural: ballen
  forms: balletje
  level: A1
  nl: Een rond ding om mee te gooien of te schoppen.
  example: De kinderen spelen buiten met een bal.
  picture: own/play-ball
  like: voetbal, basketbal, volleybal, speelgoed, ballon, spelen, sport
  en: ball
  ar: كرة
  tr: top
  uk: м'яч
  fa: توپ
  ti: ኩዕሶ

doel:
  article: het
  plural: doelen
  level: A2
  nl: Twee palen met een net. Daar moet de bal in.
  example: Zij schiet de bal in het doel.
  picture: fluent/goal-net
  like: voetbal, hockey, sport, hek, hobby
  en: goal
  ar: مرمى
  tr: kale
  uk: ворота
  fa: دروازه، گول
  ti: ልዳት

zwemmen:
  verb: zwemt, zwom, heeft gezwommen
  forms: zwem, zwommen
  level: A1
  nl: Met je armen en benen door het water gaan.
  example: Mijn kinderen leren zwemmen in het zwembad.
  picture: fluent/person-swimming
  like: zwembad, sport, sporten, water, bewegen, hobby
  en: to swim
  ar: يسبح
  tr: yüzmek
  uk: плавати
  fa: شنا کردن، آب‌بازی کردن
  ti: ምሕንባስ

rennen:
  verb: rent, rende, heeft gerend
  forms: ren, renden
  level: A1
  nl: Heel snel lopen.
  example: Ik moet rennen om de bus te halen.
  picture: fluent/person-running
  like: lopen, snel, sport, sporten, bewegen, wandelen, vluchten, hobby
  en: to run
  ar: يركض
  tr: koşmak
  uk: бігти
  fa: دویدن
  ti: ምጉያይ

wandelen:
  verb: wandelt, wandelde, heeft gewandeld
  forms: wandel, wandelden
  level: A1
  nl: Rustig buiten lopen voor je plezier.
  example: Op zondag wandelen we in het bos.
  picture: own/walk-in-woods
  like: lopen, bewegen, gaan, rennen, natuur, park, bos, reizen, buiten, sporten, sport
  en: to go for a walk
  ar: يتمشّى، يتنزّه
  tr: yürüyüş yapmak
  uk: гуляти
  fa: قدم زدن
  ti: ብእግሪ ምዝዋር

dansen:
  verb: danst, danste, heeft gedanst
  forms: dans, dansten
  level: A1
  nl: Bewegen op muziek.
  example: Op de bruiloft dansen we de hele avond.
  picture: fluent/woman-dancing
  like: bewegen, jurk, feest, vrouw, hobby, sporten, sport, muziek
  en: to dance
  ar: يرقص
  tr: dans etmek
  uk: танцювати
  fa: رقصیدن
  ti: ምስዕሳዕ

zingen:
  verb: zingt, zong, heeft gezongen
  forms: zing, zongen
  level: A1
  nl: Muziek maken met je stem.
  example: We zingen een lied voor haar verjaardag.
  like: zanger, lied, muziek, hobby
  en: to sing
  ar: يغنّي
  tr: şarkı söylemek
  uk: співати
  fa: آواز خواندن
  ti: ምድራፍ

klimmen:
  verb: klimt, klom, is geklommen
  forms: klim, klommen
  level: A2
  nl: Met je handen en voeten omhooggaan.
  example: De kinderen klimmen in een boom.
  picture: fluent/person-climbing
  like: berg, sport, sporten, touw, hobby, wandelen
  en: to climb
  ar: يتسلّق
  tr: tırmanmak
  uk: лазити, видиратися
  fa: بالا رفتن
  ti: ምሕኳር

skiën:
  verb: skiet, skiede, heeft geskied
  forms: ski, skieden
  level: A2
  nl: Op twee lange latten over de sneeuw glijden.
  example: In de winter gaan zij skiën in de bergen.
  picture: fluent/skier
  like: sport, sporten, schaatsen, winter, sneeuw, hobby
  en: to ski
  ar: يتزلّج على الثلج
  tr: kayak yapmak
  uk: кататися на лижах
  fa: اسکی کردن
  ti: ኣብ በረድ ምንሽርታት

spelen:
  verb: speelt, speelde, heeft gespeeld
  forms: speel, speelden
  level: A1
  nl: Voor je plezier bezig zijn, zoals kinderen met een bal of een pop.
  example: De kinderen spelen in de tuin.
  like: spel, speelgoed, sporten, puzzel
  en: to play
  ar: يلعب
  tr: oynamak
  uk: грати, гратися
  fa: بازی کردن
  ti: ምጽዋት

winnen:
  verb: wint, won, heeft gewonnen
  forms: win, wonnen
  level: A2
  nl: De beste zijn in een wedstrijd of een spel.
  example: Ik hoop dat ons team gaat winnen.
  picture: own/winner-on-podium
  like: eerste, medaille, wedstrijd, sport, trots, blij, succes, prijs, hobby
  en: to win
  ar: يفوز
  tr: kazanmak
  uk: перемагати
  fa: برنده شدن
  ti: ምዕዋት

verliezen:
  verb: verliest, verloor, heeft verloren
  forms: verlies, verloren
  level: A2
  nl: Minder punten hebben dan de ander aan het eind van een wedstrijd.
  example: Niemand vindt het leuk om te verliezen.
  en: to lose
  ar: يخسر
  tr: kaybetmek
  uk: програвати
  fa: باختن
  ti: ተሳዒርካ ምውጻእ

medaille:
  article: de
  plural: medailles
  level: A2
  nl: Een ronde prijs van goud, zilver of brons aan een lint.
  example: Na de wedstrijd krijgt elk kind een medaille.
  picture: fluent/sports-medal
  like: winnen, eerste, munt, prijs, hobby, wedstrijd
  en: medal
  ar: ميدالية
  tr: madalya
  uk: медаль
  fa: مدال
  ti: መዳልያ

spel:
  article: het
  plural: spellen
  forms: spelletje, spelletjes
  level: A1
  nl: Iets met regels dat je samen voor de lol doet, vaak aan tafel.
  example: Na het eten doen we samen een spel.
  picture: own/board-game
  like: spelen, dobbelsteen, schaken, puzzel, speelgoed, wedstrijd, hobby
  en: game
  ar: لعبة
  tr: oyun
  uk: гра
  fa: بازی
  ti: ጸወታ

puzzel:
  article: de
  plural: puzzels
  level: A2
  nl: Veel kleine stukjes die samen één plaat maken.
  example: Deze puzzel heeft duizend stukjes.
  picture: fluent/puzzle-piece
  like: spel, speelgoed, stuk, hobby
  en: jigsaw puzzle
  ar: أحجية صور، بازل
  tr: yapboz
  uk: пазл
  fa: پازل
  ti: ዝገጣጠም ስእሊ

dobbelsteen:
  article: de
  plural: dobbelstenen
  level: A2
  nl: Een blokje met één tot zes stippen. Je gooit ermee bij een spel.
  example: Gooi de dobbelsteen, jij bent aan de beurt.
  picture: fluent/game-die
  like: spel, spelen, hobby
  en: die, dice
  ar: نرد، زهر
  tr: zar
  uk: гральний кубик
  fa: تاس
  ti: ዳዶ

schaken:
  verb: schaakt, schaakte, heeft geschaakt
  forms: schaak, schaakten
  level: A2
  nl: Een denkspel doen met witte en zwarte stukken, zoals een koning.
  example: Mijn buurman en ik schaken elke week.
  like: spel, spelen, sport, partij
  en: to play chess
  ar: يلعب الشطرنج
  tr: satranç oynamak
  uk: грати в шахи
  fa: شطرنج بازی کردن
  ti: ቸዝ ምጽዋት

vlieger:
  article: de
  plural: vliegers
  level: A2
  nl: Speelgoed aan een lang touw dat door de wind de lucht in gaat.
  example: We laten een vlieger op aan het strand.
  picture: fluent/kite
  like: speelgoed, vliegen, hobby, spelen
  en: kite
  ar: طائرة ورقية
  tr: uçurtma
  uk: повітряний змій
  fa: کاغذپران، بادبادک
  ti: ብፈትሊ እትበርር ነፋሪት ወረቐት

glijbaan:
  article: de
  plural: glijbanen
  level: A2
  nl: Kinderen klimmen erop en gaan dan zittend snel naar beneden.
  example: Mijn dochter wil nog een keer van de glijbaan.
  picture: fluent/playground-slide
  like: speeltuin, spelen, schoolplein, hobby
  en: slide
  ar: زحليقة
  tr: kaydırak
  uk: дитяча гірка
  fa: سرسره، یخمالک
  ti: መንሸራተቲ

schommel:
  article: de
  plural: schommels
  level: A2
  nl: Een plankje aan twee touwen. Je zit erop en gaat heen en weer.
  example: In de speeltuin staat een schommel.
  picture: own/swing
  like: speeltuin, spelen, schoolplein, hobby
  en: swing
  ar: أرجوحة
  tr: salıncak
  uk: гойдалка
  fa: تاب، گاز
  ti: ሰለል ዝብሉሉ መጻወቲ

tent:
  article: de
  plural: tenten
  forms: tentje
  level: A2
  nl: Een huisje van stof. Je slaapt erin op de camping.
  example: Op vakantie slapen we in een tent.
  picture: fluent/tent
  like: kamperen, vakantie, hobby
  en: tent
  ar: خيمة
  tr: çadır
  uk: намет
  fa: خیمه
  ti: ቴንዳ, ድንኳን

muziek:
  article: de
  plural: none
  level: A1
  nl: Mooi geluid van stemmen en instrumenten.
  example: Ik luister graag naar muziek in de trein.
  picture: fluent/musical-notes
  like: lied, zingen, concert, zanger, gitaar, piano, viool, trommel, trompet
  en: music
  ar: موسيقى
  tr: müzik
  uk: музика
  fa: موسیقی
  ti: ሙዚቃ

lied:
  article: het
  plural: liederen
  forms: liedje, liedjes
  level: A1
  nl: Woorden die je zingt.
  example: Dit lied ken ik nog van vroeger.
  like: muziek, zingen, volkslied
  en: song
  ar: أغنية
  tr: şarkı
  uk: пісня
  fa: آهنگ، ترانه
  ti: ደርፊ

gitaar:
  article: de
  plural: gitaren
  level: A1
  nl: Een instrument met zes snaren. Je speelt erop met je vingers.
  example: Hij speelt gitaar en zingt erbij.
  picture: fluent/guitar
  like: muziek, viool, hobby, spelen
  en: guitar
  ar: غيتار
  tr: gitar
  uk: гітара
  fa: گیتار
  ti: ጊታር

piano:
  article: de
  plural: piano's
  level: A1
  nl: Een groot instrument met witte en zwarte toetsen.
  example: In het buurthuis staat een piano.
  picture: fluent/musical-keyboard
  like: muziek, toetsenbord, hobby, spelen, concert
  en: piano
  ar: بيانو
  tr: piyano
  uk: піаніно
  fa: پیانو
  ti: ፒያኖ

viool:
  article: de
  plural: violen
  level: A2
  nl: Een instrument dat je onder je kin houdt. Je speelt met een strijkstok.
  example: Zij speelt viool in een orkest.
  picture: fluent/violin
  like: muziek, gitaar, hobby, spelen, concert
  en: violin
  ar: كمان
  tr: keman
  uk: скрипка
  fa: ویولن
  ti: ቫዮሊን

trommel:
  article: de
  plural: trommels
  level: A2
  nl: Een rond instrument. Je slaat erop met stokken of je handen.
  example: Hij slaat op de trommel en iedereen danst.
  picture: fluent/drum
  like: muziek, hobby, spelen, concert
  en: drum
  ar: طبل
  tr: davul
  uk: барабан
  fa: طبل، دهل
  ti: ከበሮ

trompet:
  article: de
  plural: trompetten
  level: A2
  nl: Een instrument van metaal. Je blaast erop.
  example: Mijn buurvrouw speelt trompet.
  picture: fluent/trumpet
  like: muziek, hobby, spelen, concert
  en: trumpet
  ar: بوق، ترومبيت
  tr: trompet
  uk: музична труба
  fa: ترومپت
  ti: ጥሩምባ

film:
  article: de
  plural: films
  forms: filmpje, filmpjes
  level: A1
  nl: Een verhaal in bewegende beelden, op televisie of in de bioscoop.
  example: Zullen we vanavond een film kijken?
  like: bioscoop, verhaal
  en: film
  ar: فيلم
  tr: film
  uk: фільм
  fa: فیلم
  ti: ፊልም

concert:
  article: het
  plural: concerten
  level: A2
  nl: Mensen maken muziek op een podium en jij komt luisteren.
  example: We hebben kaartjes voor een concert.
  like: muziek, zanger, zingen, lied, gitaar
  en: concert
  ar: حفلة موسيقية
  tr: konser
  uk: концерт
  fa: کنسرت
  ti: ምርኢት ሙዚቃ, ኮንሰርት

lid:
  article: het
  plural: leden
  level: A2
  nl: Iemand die bij een club of vereniging hoort.
  example: Ik ben lid van de bibliotheek.
  like: deelnemer, vereniging
  en: member
  ar: عضو
  tr: üye
  uk: член
  fa: عضو
  ti: ኣባል

kamperen:
  verb: kampeert, kampeerde, heeft gekampeerd
  forms: kampeer, kampeerden
  level: A2
  nl: Op vakantie in een tent of een caravan slapen.
  example: In de zomer gaan we kamperen.
  like: tent, vakantie, natuur, bos, boom
  en: to camp
  ar: يخيّم
  tr: kamp yapmak
  uk: жити в наметі
  fa: چادر زدن، خیمه زدن
  ti: ኣብ ቴንዳ ምሕዳር

kunstenaar:
  article: de
  plural: kunstenaars
  level: A2
  nl: Iemand die kunst maakt.
  example: Een kunstenaar heeft dit beeld gemaakt.
  like: schilder, zanger, schilderij
  en: artist
  ar: فنان
  tr: sanatçı
  uk: митець
  fa: هنرمند
  ti: ስነ-ጥበበኛ

partij (spel):
  article: de
  plural: partijen
  forms: partijtje
  cues: schaken, tennis, voetbal, spelen, speelt, dammen, kaarten, potje
  level: B1
  nl: Eén keer tegen iemand spelen, bijvoorbeeld met schaken.
  example: Zullen we een partij tennis spelen?
  like: wedstrijd, spel, spelen, tennis, voetbal
  en: game, round
  ar: جولة لعب
  tr: oyun, el
  uk: партія у грі
  fa: یک دست بازی
  ti: ሓደ ዙር ጸወታ

pretpark:
  article: het
  plural: pretparken
  level: A2
  nl: Een park met achtbanen en andere leuke dingen.
  example: We gaan met de kinderen naar een pretpark.
  like: speeltuin, park, glijbaan
  en: theme park
  ar: مدينة ملاهٍ
  tr: eğlence parkı
  uk: парк розваг
  fa: شهربازی، پارک تفریحی
  ti: መዘናግዒ ፓርክ

rijmpje:
  article: het
  plural: rijmpjes
  level: B1
  nl: Een kort gedicht.
  example: Bij het cadeau zit een grappig rijmpje.
  like: lied, sprookje
  en: rhyme
  ar: أنشودة مقفّاة
  tr: tekerleme
  uk: віршик
  fa: شعر کوتاه
  ti: ሓጺር ግጥሚ

schaats:
  article: de
  plural: schaatsen
  level: A2
  nl: Een schoen met een ijzer eronder, voor op het ijs.
  example: De veter van mijn schaats is los.
  picture: fluent/ice-skate
  like: schaatsen, schoen, laars, ijs, winter, sport, skiën, hobby, sporten
  en: ice skate
  ar: حذاء التزلج على الجليد
  tr: paten
  uk: ковзан
  fa: کفش اسکیت روی یخ
  ti: ጫማ ምንሽርታት በረድ

schaatsen:
  verb: schaatst, schaatste, heeft geschaatst
  forms: schaatstocht, schaatsten
  level: A2
  nl: Over ijs glijden op ijzers onder je voeten.
  example: Als het hard vriest, gaan we schaatsen.
  like: schaats, sporten, skiën, sport, hobby
  en: to ice-skate
  ar: يتزلّج على الجليد
  tr: buz pateni yapmak
  uk: кататися на ковзанах
  fa: روی یخ اسکیت کردن
  ti: ኣብ በረድ ምንሽርታት

schilder:
  article: de
  plural: schilders
  cues: museum, beroemde, beroemd, schilderij, schilderijen, kunst, eeuw, Rembrandt, Gogh, Vermeer
  level: A2
  nl: Iemand die kunst maakt met verf.
  example: In het museum hangt werk van een beroemde schilder.
  picture: fluent/artist
  like: kunstenaar, verven, tekenen, kwast, schilderij, hobby
  en: painter (artist)
  ar: رسّام
  tr: ressam
  uk: художник
  fa: نقاش
  ti: ሰኣላይ

schilderij:
  article: het
  plural: schilderijen
  level: A2
  nl: Kunst van verf, voor aan de muur.
  example: Boven de bank hangt een schilderij.
  picture: fluent/framed-picture
  like: foto, berg, heuvel, museum, natuur, raam, hobby
  en: painting
  ar: لوحة
  tr: tablo
  uk: картина
  fa: تابلوی نقاشی
  ti: ቅብኣ, ስእሊ

sprookje:
  article: het
  plural: sprookjes
  level: B1
  nl: Een oud verhaal met heksen, reuzen of prinsessen.
  example: Ik lees mijn zoon een sprookje voor.
  like: verhaal, film
  en: fairy tale
  ar: حكاية خرافية
  tr: masal
  uk: казка
  fa: افسانه
  ti: ጽውጽዋይ

vereniging:
  article: de
  plural: verenigingen
  forms: sportvereniging
  level: A2
  nl: Een club met leden.
  example: Ik ben lid van een vereniging in mijn dorp.
  like: organisatie, groep, team, vakbond
  en: club, association
  ar: نادٍ، جمعية
  tr: dernek, kulüp
  uk: клуб, об’єднання
  fa: انجمن
  ti: ማሕበር

verzamelen:
  verb: verzamelt, verzamelde, heeft verzameld
  forms: verzamel, verzamelden
  level: A2
  nl: Veel dingen bij elkaar brengen.
  example: Mijn kinderen verzamelen schelpen op het strand.
  like: sparen, bewaren, hobby
  en: to collect
  ar: يجمع
  tr: toplamak
  uk: збирати
  fa: جمع کردن
  ti: ምእካብ

wedstrijd:
  article: de
  plural: wedstrijden
  level: A2
  nl: Een spel of een sport waarbij iemand wint.
  example: Ons team heeft de wedstrijd gewonnen.
  like: spel, partij, sport, sporten, spelen, basketbal, volleybal, rennen
  en: match, contest
  ar: مباراة
  tr: maç, yarışma
  uk: змагання
  fa: مسابقه
  ti: ውድድር

uitje:
  article: het
  plural: uitjes
  cues: school, klas, dag, collega, gezellig, museum, ouders
  level: A2
  nl: Je gaat voor je plezier een paar uur samen ergens heen.
  example: De klas heeft morgen een uitje naar het museum.
  like: reis, vakantie, feest
  en: outing
  ar: نزهة, رحلة قصيرة
  tr: gezi
  uk: прогулянка, екскурсія
  fa: گردش
  ti: ሽርሽር

prijs (winnen):
  article: de
  plural: prijzen
  cues: winnen, wint, won, gewonnen, wedstrijd, festival, loterij, medaille
  level: A2
  nl: Wat je krijgt als je wint.
  example: Ons team won de eerste prijs.
  like: medaille, cadeau, winnen
  en: prize
  ar: جائزة
  tr: ödül
  uk: приз, нагорода
  fa: جایزه
  ti: ሽልማት
