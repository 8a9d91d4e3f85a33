<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.alternation.Alternation</id>
  <name>Alternation</name>
  <summary>Two-pack solitaire with a coach and a solver</summary>
  <summary xml:lang="de">Patience mit 104 Karten, Coach und Löser</summary>
  <summary xml:lang="es">Solitario de dos barajas con entrenador y solucionador</summary>
  <summary xml:lang="fr">Réussite à deux jeux de cartes, avec coach et solveur</summary>
  <summary xml:lang="hi">ताश के दो पैक वाला सॉलिटेयर, कोच और सॉल्वर के साथ</summary>
  <summary xml:lang="it">Solitario a due mazzi con coach e risolutore</summary>
  <summary xml:lang="ja">コーチとソルバーが付いた、トランプ2組のソリティア</summary>
  <summary xml:lang="nl">Patience met 104 kaarten, een coach en een oplosser</summary>
  <summary xml:lang="pl">Pasjans na dwie talie z trenerem i szukaniem rozwiązań</summary>
  <summary xml:lang="pt">Paciência de dois baralhos com treinador e solucionador</summary>
  <summary xml:lang="ru">Пасьянс в две колоды с тренером и поиском решения</summary>
  <summary xml:lang="zh_CN">带教练和求解器的两副牌接龙</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Alternation developers</developer_name>
  <description>
    <p>Alternation, Breakwater and Interchange are three solitaires for two packs of cards. They differ in their build rule: alternating colour, any suit or the same suit.</p>
    <p xml:lang="de">Alternation, Breakwater und Interchange sind drei Patiencen für zwei Kartenspiele. Sie unterscheiden sich in der Anlegeregel: Rot und Schwarz im Wechsel, beliebige Farbe oder gleiche Farbe.</p>
    <p xml:lang="es">Alternation, Breakwater e Interchange son tres solitarios de dos barajas. Se distinguen por su regla de apilado: colores alternos, cualquier palo o mismo palo.</p>
    <p xml:lang="fr">Alternation, Breakwater et Interchange sont trois réussites à deux jeux de cartes. Elles diffèrent par leur règle de pose : couleurs alternées, toute enseigne ou même enseigne.</p>
    <p xml:lang="hi">Alternation, Breakwater और Interchange ताश के दो पैक से खेले जाने वाले तीन सॉलिटेयर हैं। इनमें फ़र्क़ पत्ते लगाने के नियम का है: बारी-बारी से लाल-काला, कोई भी सूट या एक ही सूट।</p>
    <p xml:lang="it">Alternation, Breakwater e Interchange sono tre solitari con due mazzi di carte. Cambia la regola di sequenza: colori alterni, qualsiasi seme o stesso seme.</p>
    <p xml:lang="ja">Alternation、Breakwater、Interchangeは、トランプ2組で遊ぶ3種類のソリティアです。違いはカードの重ね方で、それぞれ赤黒交互、スート不問、同じスートです。</p>
    <p xml:lang="nl">Alternation, Breakwater en Interchange zijn drie patiencespellen voor twee pakken kaarten. Ze verschillen in de aanlegregel: om en om rood en zwart, elke kleur of dezelfde kleur.</p>
    <p xml:lang="pl">Alternation, Breakwater i Interchange to trzy pasjanse na dwie talie kart. Różnią się zasadą układania: czerwone i czarne na przemian, w dowolnym kolorze albo w tym samym kolorze.</p>
    <p xml:lang="pt">Alternation, Breakwater e Interchange são três jogos de paciência com dois baralhos. O que muda é a regra de empilhamento: cores alternadas, qualquer naipe ou mesmo naipe.</p>
    <p xml:lang="ru">Alternation, Breakwater и Interchange — три пасьянса в две колоды. Они различаются правилом укладки карт: с чередованием цвета, в любой масти или в одной масти.</p>
    <p xml:lang="zh_CN">Alternation、Breakwater 和 Interchange 是三种使用两副牌的纸牌接龙，区别在于叠牌规则：红黑交替、不限花色或相同花色。</p>
    <ul>
      <li>Winnable deals at four levels, and a daily deal</li>
      <li xml:lang="de">Lösbare Spiele in vier Stufen und ein Tagesspiel</li>
      <li xml:lang="es">Repartos con solución en cuatro niveles y un reparto del día</li>
      <li xml:lang="fr">Des donnes gagnables sur quatre niveaux, et une donne du jour</li>
      <li xml:lang="hi">चार स्तरों पर जीती जा सकने वाली डीलें, और एक दैनिक डील</li>
      <li xml:lang="it">Smazzate risolvibili su quattro livelli e una smazzata del giorno</li>
      <li xml:lang="ja">クリア可能な4段階の配札と、日替わり配札</li>
      <li xml:lang="nl">Oplosbare spellen op vier niveaus, en een dagspel</li>
      <li xml:lang="pl">Rozdania do wygrania na czterech poziomach oraz rozdanie dnia</li>
      <li xml:lang="pt">Mãos com solução em quatro níveis e uma mão do dia</li>
      <li xml:lang="ru">Решаемые расклады четырёх уровней и расклад дня</li>
      <li xml:lang="zh_CN">四种难度的有解牌局，以及每日牌局</li>
      <li>Hints that say why, a review that shows what you could have done, and puzzles to learn from</li>
      <li xml:lang="de">Tipps mit Begründung, eine Analyse, die zeigt, was möglich gewesen wäre, und Aufgaben zum Lernen</li>
      <li xml:lang="es">Pistas que explican por qué, un análisis que muestra lo que podrías haber hecho y problemas para aprender</li>
      <li xml:lang="fr">Des indices qui disent pourquoi, une analyse qui montre ce que vous auriez pu jouer, et des problèmes pour apprendre</li>
      <li xml:lang="hi">कारण बताने वाले संकेत, समीक्षा जो दिखाए कि क्या बेहतर हो सकता था, और सीखने के लिए पहेलियाँ</li>
      <li xml:lang="it">Consigli che spiegano perché, un’analisi che mostra cosa avresti potuto fare e problemi per imparare</li>
      <li xml:lang="ja">理由がわかるヒント、より良い手がわかる振り返り、上達のためのパズル</li>
      <li xml:lang="nl">Hints die zeggen waarom, een analyse die laat zien wat je had kunnen doen, en puzzels om van te leren</li>
      <li xml:lang="pl">Podpowiedzi z uzasadnieniem, analiza, która pokazuje, jak można było zagrać, i zadania do nauki</li>
      <li xml:lang="pt">Dicas que dizem por quê, uma análise que mostra o que você poderia ter feito e problemas para aprender</li>
      <li xml:lang="ru">Подсказки с объяснением, разбор, который показывает, как можно было сыграть, и задачи для обучения</li>
      <li xml:lang="zh_CN">说明理由的提示，指出更好走法的复盘，以及用来练习的谜题</li>
      <li>Eight card themes, ten backgrounds, and your own</li>
      <li xml:lang="de">Acht Kartendesigns, zehn Hintergründe und deine eigenen dazu</li>
      <li xml:lang="es">Ocho temas de cartas, diez fondos y los tuyos propios</li>
      <li xml:lang="fr">Huit thèmes de cartes, dix fonds, et les vôtres</li>
      <li xml:lang="hi">पत्तों की आठ थीम, दस बैकग्राउंड, और आपके अपने भी</li>
      <li xml:lang="it">Otto temi di carte, dieci sfondi, più i tuoi</li>
      <li xml:lang="ja">8種類のカードテーマと10種類の背景。自作のものも追加可能</li>
      <li xml:lang="nl">Acht kaartthema’s, tien achtergronden, en die van jezelf</li>
      <li xml:lang="pl">Osiem motywów kart, dziesięć teł i możliwość dodania własnych</li>
      <li xml:lang="pt">Oito temas de cartas, dez fundos e os que você adicionar</li>
      <li xml:lang="ru">Восемь тем для карт, десять фонов и возможность добавить свои</li>
      <li xml:lang="zh_CN">八款纸牌主题、十款背景，还可自行添加</li>
      <li>Statistics and saved games that survive a crash</li>
      <li xml:lang="de">Statistik und gespeicherte Partien, die einen Absturz überstehen</li>
      <li xml:lang="es">Estadísticas y partidas guardadas que resisten un cierre inesperado</li>
      <li xml:lang="fr">Des statistiques et des parties enregistrées qui résistent aux plantages</li>
      <li xml:lang="hi">आँकड़े और सहेजी हुई बाज़ियाँ, जो क्रैश होने पर भी बची रहें</li>
      <li xml:lang="it">Statistiche e partite salvate che resistono agli arresti imprevisti</li>
      <li xml:lang="ja">クラッシュしても失われない統計とセーブデータ</li>
      <li xml:lang="nl">Statistieken en opgeslagen partijen die een crash overleven</li>
      <li xml:lang="pl">Statystyki i zapisane gry, które przetrwają awarię</li>
      <li xml:lang="pt">Estatísticas e partidas salvas que resistem a travamentos</li>
      <li xml:lang="ru">Статистика и сохранённые партии не пропадают при сбое</li>
      <li xml:lang="zh_CN">即使程序崩溃，统计和存档也不会丢失</li>
      <li>Play by pointer, by keyboard or with a screen reader</li>
      <li xml:lang="de">Spielbar mit Maus, Tastatur oder Screenreader</li>
      <li xml:lang="es">Juega con el puntero, con el teclado o con un lector de pantalla</li>
      <li xml:lang="fr">Jouez à la souris, au clavier ou avec un lecteur d’écran</li>
      <li xml:lang="hi">माउस, कीबोर्ड या स्क्रीन रीडर से खेलें</li>
      <li xml:lang="it">Gioca con il mouse, con la tastiera o con un lettore di schermo</li>
      <li xml:lang="ja">マウス、キーボード、スクリーンリーダーでプレイ可能</li>
      <li xml:lang="nl">Speel met de muis, het toetsenbord of een schermlezer</li>
      <li xml:lang="pl">Gra myszą, klawiaturą lub z czytnikiem ekranu</li>
      <li xml:lang="pt">Jogue com o mouse, com o teclado ou com um leitor de tela</li>
      <li xml:lang="ru">Игра мышью, с клавиатуры или с программой чтения с экрана</li>
      <li xml:lang="zh_CN">可用鼠标、键盘或屏幕阅读器操作</li>
    </ul>
  </description>
  <launchable type="desktop-id">alternation.desktop</launchable>
  <provides>
    <binary>alternation</binary>
    <binary>alternation-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2026-12-31"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
