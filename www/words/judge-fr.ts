// The judge in French, model-translated.

export default {
  'judge.editor': 'Votre programme',
  'judge.language': 'Langage de programmation',
  'judge.javascript': 'JavaScript',
  'judge.python': 'Python',
  'judge.reset': 'Revenir au code de départ',
  'judge.run': 'Lancer',
  'judge.stop': 'Arrêter',
  'judge.keys': 'Ctrl + Entrée lance. Échap puis Tab quitte l’éditeur.',
  'judge.unsolvable': 'Aussi des plateaux sans chemin, dont la réponse est -1',
  'judge.noPython': 'Ce site ne propose que JavaScript, car il lui manque le dossier dist/python/.',
  'judge.addPython': 'Comment ajouter Python',
  'judge.notKept': 'Ce navigateur ne conserve pas votre programme. Copiez-le avant de partir.',
  'judge.notLoaded': 'Le langage n’a pas pu être chargé. Vérifiez la connexion, puis relancez.',
  'judge.input': 'Entrée',
  'judge.output': 'Sortie',
  'judge.example': 'Exemple',
  'judge.elsewhere': 'Pour C, Java ou tout autre langage, utilisez la ligne de commande :',
  'judge.loading': 'Chargement de Python…',
  'judge.searching': 'Essai de plateaux, du plus petit au plus grand…',
  'judge.shrinking': 'Un échec trouvé. Recherche d’un plus petit…',
  'judge.confirming': 'Recherche d’une erreur connue…',
  'judge.passed': 'Réussi',
  'judge.runs': 'Votre programme a eu juste sur {0} {0|plateau|plateaux}, sans exception.',
  'judge.mistake': 'Erreur probable :',
  'judge.smallest': 'Voici le plus petit plateau trouvé sur lequel il échoue.',
  'judge.endless': 'Il tourne peut-être en boucle, ou repasse sans cesse par les mêmes lieux.',
  'judge.expected': 'Bonne réponse',
  'judge.got': 'Votre sortie',
  'judge.nothing': '(rien)',
  'judge.error': 'Son erreur',
  'judge.notes': 'Ses notes',
  'judge.near': 'vers la ligne {0}',
  'judge.open': 'Suivre ce plateau pas à pas dans l’atelier',
  'judge.ice.title': 'Le donjon de glace',
  'judge.ice.story':
    'Vous partez de A et devez vous arrêter sur B. Un coup va en haut, en bas, à gauche ou à droite, et glisse sur la glace (I). Il s’arrête sur la terre (E), ou devant un mur (W) ou le bord. A et B sont aussi de la terre. Une glissade qui rencontre un trou (H) est perdue.',
  'judge.ice.input': 'La hauteur et la largeur, chacune de 1 à 30. Puis les rangées, avec une espace entre les cases.',
  'judge.ice.output': 'Le plus petit nombre de cases à parcourir pour aller de A à B.',
  'judge.legs.title': 'Amidakuji',
  'judge.legs.story':
    'Partez d’une étiquette du haut et descendez sa ligne. Dès qu’un barreau (--) touche la ligne, passez à la ligne de son autre bout et continuez à descendre. Deux barreaux d’une rangée ne touchent jamais la même ligne.',
  'judge.legs.input':
    'La largeur (4 à 100) et la hauteur (3 à 100), en caractères. Puis le schéma, dont les lignes sont espacées de trois colonnes. Ses première et dernière rangées sont les étiquettes. Une étiquette est un caractère visible quelconque, même | ou -, unique dans sa rangée.',
  'judge.legs.output':
    'Une ligne par étiquette du haut, depuis la gauche : cette étiquette et celle où elle mène, sans rien entre elles.',
  'judge.snakes.title': 'Serpents et échelles',
  'judge.snakes.story':
    'Vous partez de la case 1 et devez atteindre la case 100. Vous choisissez chaque lancer, de 1 à 6, sans dépasser 100. Si vous tombez au départ d’une échelle ou d’un serpent, vous allez à son autre bout, dans le même lancer.',
  'judge.snakes.input':
    'Le nombre d’échelles et le nombre de serpents, chacun de 0 à 15. Puis une ligne pour chacun, échelles d’abord : sa case de départ et sa case d’arrivée. Aucune case n’est le bout de deux d’entre eux, et aucun ne part de 1 ni de 100.',
  'judge.snakes.output': 'Le plus petit nombre de lancers pour atteindre la case 100.',
  'The answer is wrong.': 'La réponse est fausse.',
  'The output cannot be read as an answer. Print the answer and nothing else.':
    'La sortie ne se lit pas comme une réponse. N’affichez que la réponse.',
  'The program crashed.': 'Le programme a planté.',
  'The program timed out.': 'Le programme a dépassé le temps.',
  'The program wrote too much, and was stopped.': 'Le programme a trop écrit, et a été arrêté.',
  'It counts moves. The answer is the number of cells travelled.':
    'Il compte les coups. La réponse est le nombre de cases parcourues.',
  'It is one too high, as if it counted the start. Count only the cells moved into.':
    'Il compte une case de trop, comme s’il comptait le départ. Ne comptez que les cases où l’on entre.',
  'It is one too low. The last cell, the exit, counts too.':
    'Il manque une case. La dernière, la sortie, compte aussi.',
  'It slides over earth. A slide stops on earth (E).':
    'Il glisse sur la terre. Une glissade s’arrête sur la terre (E).',
  'It slides past the exit. The exit (B) is earth, so a slide stops on it.':
    'Il dépasse la sortie. La sortie (B) est de la terre : une glissade s’y arrête.',
  'It slides over earth and past the exit. Both stop a slide.':
    'Il glisse sur la terre et dépasse la sortie. Toutes deux arrêtent une glissade.',
  'It treats earth as a wall. A slide stops on earth (E), not in front of it.':
    'Il traite la terre comme un mur. Une glissade s’arrête sur la terre (E), pas devant.',
  'It slides over holes. A slide that meets a hole (H) is lost.':
    'Il glisse par-dessus les trous. Une glissade qui rencontre un trou (H) est perdue.',
  'It stops in front of holes, as at a wall. A slide that meets a hole (H) is lost.':
    'Il s’arrête devant les trous, comme devant un mur. Une glissade qui rencontre un trou (H) est perdue.',
  'It stops on holes, as on earth. A slide that meets a hole (H) is lost.':
    'Il s’arrête sur les trous, comme sur la terre. Une glissade qui rencontre un trou (H) est perdue.',
  'It walks from cell to cell. On ice (I) a move slides on until something stops it.':
    'Il marche de case en case. Sur la glace (I), un coup glisse jusqu’à ce que quelque chose l’arrête.',
  'It gives up a slide that reaches the edge. The edge stops a slide, as a wall does.':
    'Il abandonne une glissade qui atteint le bord. Le bord l’arrête, comme un mur.',
  'It swaps height and width. The first number is the height: the number of rows.':
    'Il échange hauteur et largeur. Le premier nombre est la hauteur : le nombre de rangées.',
  'It searches breadth-first, which finds the fewest moves but not the fewest cells. Take the cheapest place first.':
    'Il cherche en largeur, ce qui donne le moins de coups mais pas le moins de cases. Prenez d’abord le lieu le moins cher.',
  'It stops when it first reaches the exit. A cheaper way may follow, so stop when the exit leaves the queue.':
    'Il s’arrête dès qu’il atteint la sortie. Un chemin moins cher peut suivre : arrêtez-vous quand la sortie quitte la file.',
  'It keeps the first cost that it finds for a place. A later slide may get there for less.':
    'Il garde le premier coût trouvé pour un lieu. Une autre glissade peut y mener pour moins cher.',
  'It searches depth-first and keeps the first route that it finds, which need not be the shortest.':
    'Il cherche en profondeur et garde le premier chemin trouvé, qui n’est pas forcément le plus court.',
  'It does not print -1 when there is no route.': 'Il n’affiche pas -1 quand il n’y a pas de chemin.',
  'It goes straight down. Either it never sees a rung, or it crosses each one and comes straight back.':
    'Il descend tout droit. Soit il ne voit aucun barreau, soit il traverse chacun et revient aussitôt.',
  'It crosses rungs only to the right. Either it never looks left, or it comes straight back over the same rung.':
    'Il ne traverse que vers la droite. Soit il ne regarde jamais à gauche, soit il revient aussitôt par le même barreau.',
  'It crosses rungs only to the left. Either it never looks right, or it comes straight back over the same rung.':
    'Il ne traverse que vers la gauche. Soit il ne regarde jamais à droite, soit il revient aussitôt par le même barreau.',
  'It pairs the labels in reverse, as if it followed the lines from the bottom up.':
    'Il associe les étiquettes à l’envers, comme s’il suivait les lignes de bas en haut.',
  'It skips the first row of rungs.': 'Il saute la première rangée de barreaux.',
  'It skips the last row of rungs.': 'Il saute la dernière rangée de barreaux.',
  'It misses rungs between the first two lines. Check its test for the left edge.':
    'Il manque des barreaux entre les deux premières lignes. Vérifiez son test du bord gauche.',
  'It misses rungs between the last two lines. Check its test for the right edge.':
    'Il manque des barreaux entre les deux dernières lignes. Vérifiez son test du bord droit.',
  'It sees only the first rung of each row. A row can have several.':
    'Il ne voit que le premier barreau de chaque rangée. Une rangée peut en avoir plusieurs.',
  'It crosses one rung and then goes straight down. A line crosses every rung that it meets.':
    'Il traverse un barreau, puis descend tout droit. Une ligne traverse chaque barreau qu’elle rencontre.',
  'It has the right pairs in the wrong order. Print them in the order of the top labels, from the left.':
    'Ses paires sont justes, mais dans le mauvais ordre. Suivez l’ordre des étiquettes du haut, depuis la gauche.',
  'It prints the bottom label first. Each pair starts with the top label.':
    'Il affiche d’abord l’étiquette du bas. Chaque paire commence par celle du haut.',
  'It puts a space between the two labels of a pair. Print them together, as in A2.':
    'Il met une espace entre les deux étiquettes d’une paire. Collez-les, comme dans A2.',
  "It prints the number of the line at the bottom. Print that line's label.":
    'Il affiche le numéro de la ligne d’arrivée. Affichez son étiquette.',
  'It is one throw too high, as if it counted the squares of the route and not its throws.':
    'Il compte un lancer de trop, comme s’il comptait les cases du chemin et non ses lancers.',
  'It is one throw too low. The throw that reaches 100 counts too.':
    'Il manque un lancer. Celui qui atteint 100 compte aussi.',
  'It starts off the board, on 0. The piece starts on square 1.':
    'Il part hors du plateau, de 0. Le pion part de la case 1.',
  'It finishes on square 99. The last square is 100.': 'Il finit sur la case 99. La dernière case est 100.',
  'It puts each snake and ladder one square too far on. The input numbers the squares from 1.':
    'Il place chaque serpent et chaque échelle une case trop loin. L’entrée numérote les cases à partir de 1.',
  'It never throws a 6. The die goes from 1 to 6.': 'Il ne lance jamais de 6. Le dé va de 1 à 6.',
  'It never throws a 1. The die goes from 1 to 6.': 'Il ne lance jamais de 1. Le dé va de 1 à 6.',
  'It can throw a 7. The die goes from 1 to 6.': 'Il peut lancer un 7. Le dé va de 1 à 6.',
  "It ignores the snakes. A piece that lands on a snake's head must go down it.":
    'Il ignore les serpents. Un pion qui tombe sur la tête d’un serpent doit descendre.',
  'It ignores the ladders.': 'Il ignore les échelles.',
  'It lets the piece stay where a snake or a ladder starts. A piece that lands there must take it.':
    'Il laisse le pion rester au départ d’un serpent ou d’une échelle. Un pion qui y tombe doit l’emprunter.',
  'It counts a snake or a ladder as a throw of its own. It is part of the throw that lands on it.':
    'Il compte un serpent ou une échelle comme un lancer. Cela fait partie du lancer qui y mène.',
  'It reads each pair backwards. The first number is where a snake or a ladder starts.':
    'Il lit chaque paire à l’envers. Le premier nombre est le départ du serpent ou de l’échelle.',
  'It is greedy: it always makes the throw that gets furthest. A shorter throw can lead to a better ladder.':
    'Il est glouton : il fait toujours le lancer qui va le plus loin. Un lancer plus court peut mener à une meilleure échelle.',
  'It never goes down a snake. Sometimes the best route does, to reach a longer ladder, and one pass over the squares misses that.':
    'Il ne descend jamais un serpent. Parfois le meilleur chemin le fait, pour atteindre une échelle plus longue, et un seul passage sur les cases ne le voit pas.',
  'It takes each snake and ladder in both directions. They lead only from their first square.':
    'Il prend chaque serpent et chaque échelle dans les deux sens. Ils ne partent que de leur première case.',
  'It leaves out the last line. A diagram has (width + 2) / 3 lines.':
    'Il oublie la dernière ligne. Un schéma a (largeur + 2) / 3 lignes.',
  'The program printed nothing.': 'Le programme n’a rien affiché.',
  'The output has the right answer among other text. Print no prompt or caption, and send notes to standard error.':
    'La sortie contient la bonne réponse parmi d’autres textes. N’affichez ni invite ni légende, et envoyez vos notes sur la sortie d’erreur.',
  'judge.restore': 'Reprendre mon programme',
  'judge.outdated': 'Vous avez modifié le programme depuis cet essai.',
  'judge.unread': 'Le programme a une erreur de syntaxe.',
  'judge.unclosed': 'Il finit trop tôt : il manque une accolade ou une parenthèse fermante.',
  'judge.deep':
    'Sa récursion est trop profonde. Un navigateur en permet moins qu’un terminal : utilisez une boucle et une file.',
  'judge.differs': 'La ligne {0} devrait être {1}, et non {2}.',
};
