// The judge’s page in Japanese, model-translated.

export default {
  'judge.editor': 'あなたのプログラム',
  'judge.language': 'プログラミング言語',
  'judge.javascript': 'JavaScript',
  'judge.python': 'Python',
  'judge.reset': 'ひな形に戻す',
  'judge.run': '実行',
  'judge.stop': '停止',
  'judge.keys': 'Ctrl + Enter で実行します。Esc のあと Tab でエディターから出ます。',
  'judge.unsolvable': '経路のない盤面（答えは -1）も含める',
  'judge.noPython': 'このサイトには dist/python/ フォルダーがないため、JavaScript のみ使えます。',
  'judge.addPython': 'Python を追加する方法',
  'judge.notKept': 'このブラウザにはプログラムが保存されません。ページを離れる前にコピーしてください。',
  'judge.notLoaded': '言語を読み込めませんでした。接続を確認して、もう一度実行してください。',
  'judge.input': '入力',
  'judge.output': '出力',
  'judge.example': '例',
  'judge.elsewhere': 'C や Java などほかの言語では、コマンドラインを使います：',
  'judge.loading': 'Python を読み込み中…',
  'judge.searching': '小さい盤面から順にテスト中…',
  'judge.shrinking': '失敗する例が見つかりました。より小さい例を探しています…',
  'judge.confirming': 'よくある間違いか確認中…',
  'judge.passed': '合格',
  'judge.runs': '{0}個の盤面すべてで正解しました。',
  'judge.mistake': '考えられる原因：',
  'judge.smallest': '失敗する盤面のうち、見つかった最小のものです。',
  'judge.endless': '無限ループか、同じ地点を何度も訪れている可能性があります。',
  'judge.expected': '正解',
  'judge.got': 'あなたの出力',
  'judge.nothing': '（なし）',
  'judge.error': 'エラー',
  'judge.notes': 'デバッグ出力',
  'judge.near': '{0}行目付近',
  'judge.open': 'この盤面をプレイグラウンドで順に見る',
  'judge.ice.title': '氷の床のダンジョン',
  'judge.ice.story':
    'A から出発し、B の上で止まるのが目標です。1手ごとに上下左右のどれかへ動き、氷（I）の上は滑り続けます。土（E）の上か、壁（W）や端の手前で止まります。A と B も土です。穴（H）に入ると失敗です。',
  'judge.ice.input': '高さと幅（それぞれ1〜30）。続いて各行が、タイルを空白で区切って与えられます。',
  'judge.ice.output': 'A から B までに移動するマス数の最小値。',
  'judge.legs.title': 'あみだくじ',
  'judge.legs.story':
    '上のラベルから縦線を下へたどります。横線（--）に出会ったら反対側の縦線へ渡り、また下へ進みます。同じ段の2本の横線が、同じ縦線に接することはありません。',
  'judge.legs.input':
    '文字数で表した幅（4〜100）と高さ（3〜100）。続いて、縦線が3文字ごとに並んだ図が与えられます。最初と最後の行はラベルです。ラベルは表示できる任意の1文字（| や - も含む）で、同じ行では重複しません。',
  'judge.legs.output': '上のラベルごとに左から1行ずつ、そのラベルと行き先のラベルを、間を空けずに出力します。',
  'judge.snakes.title': 'ヘビとはしご',
  'judge.snakes.story':
    'マス1から出発し、マス100を目指します。出目は毎回1〜6から選べますが、100を越えることはできません。はしごやヘビの始点に止まったら、同じ回のうちに必ず終点へ移動します。',
  'judge.snakes.input':
    'はしごの数とヘビの数（それぞれ0〜15）。続いて、はしご、ヘビの順に、始点と終点のマスが1行ずつ与えられます。同じマスが2回使われることはなく、1と100は始点になりません。',
  'judge.snakes.output': 'マス100に着くまでにサイコロを振る回数の最小値。',
  'The answer is wrong.': '答えが違います。',
  'The output cannot be read as an answer. Print the answer and nothing else.':
    '出力を答えとして読み取れません。答えだけを出力してください。',
  'The program crashed.': 'プログラムが異常終了しました。',
  'The program timed out.': 'プログラムが制限時間を超えました。',
  'The program wrote too much, and was stopped.': '出力が多すぎるため、プログラムを停止しました。',
  'It counts moves. The answer is the number of cells travelled.': '手数を数えています。答えは移動したマス数です。',
  'It is one too high, as if it counted the start. Count only the cells moved into.':
    'スタートも数えているのか、1多くなっています。進んだ先のマスだけを数えてください。',
  'It is one too low. The last cell, the exit, counts too.': '1少なくなっています。最後のマスである出口も数えます。',
  'It slides over earth. A slide stops on earth (E).': '土の上を滑り抜けています。土（E）の上では止まります。',
  'It slides past the exit. The exit (B) is earth, so a slide stops on it.':
    '出口を通り過ぎています。出口（B）は土なので、その上で止まります。',
  'It slides over earth and past the exit. Both stop a slide.':
    '土も出口も通り過ぎています。どちらの上でも止まります。',
  'It treats earth as a wall. A slide stops on earth (E), not in front of it.':
    '土を壁として扱っています。土（E）の手前ではなく、その上で止まります。',
  'It slides over holes. A slide that meets a hole (H) is lost.': '穴の上を滑り抜けています。穴（H）に入ると失敗です。',
  'It stops in front of holes, as at a wall. A slide that meets a hole (H) is lost.':
    '壁と同じように、穴の手前で止まっています。穴（H）に入ると失敗です。',
  'It stops on holes, as on earth. A slide that meets a hole (H) is lost.':
    '土と同じように、穴の上で止まっています。穴（H）に入ると失敗です。',
  'It walks from cell to cell. On ice (I) a move slides on until something stops it.':
    '1マスずつ歩いています。氷（I）の上では、何かに止められるまで滑り続けます。',
  'It gives up a slide that reaches the edge. The edge stops a slide, as a wall does.':
    '端に達する手を捨てています。端でも壁と同じように止まります。',
  'It swaps height and width. The first number is the height: the number of rows.':
    '高さと幅が逆です。最初の数は高さ、つまり行数です。',
  'It searches breadth-first, which finds the fewest moves but not the fewest cells. Take the cheapest place first.':
    '幅優先探索では、手数は最少になってもマス数は最少になりません。コストが最小の地点から取り出してください。',
  'It stops when it first reaches the exit. A cheaper way may follow, so stop when the exit leaves the queue.':
    '初めて出口に着いた時点で終了しています。より短い経路があとで見つかることもあるので、出口をキューから取り出したときに終了してください。',
  'It keeps the first cost that it finds for a place. A later slide may get there for less.':
    '各地点で最初に見つけたコストを使い続けています。あとから、より小さいコストで着くこともあります。',
  'It searches depth-first and keeps the first route that it finds, which need not be the shortest.':
    '深さ優先探索で最初に見つけた経路を答えていますが、それが最短とは限りません。',
  'It does not print -1 when there is no route.': '経路がないときに -1 を出力していません。',
  'It goes straight down. Either it never sees a rung, or it crosses each one and comes straight back.':
    'まっすぐ下りています。横線を見落としているか、渡ってすぐ戻っています。',
  'It crosses rungs only to the right. Either it never looks left, or it comes straight back over the same rung.':
    '横線を右にしか渡っていません。左を見ていないか、同じ横線ですぐ戻っています。',
  'It crosses rungs only to the left. Either it never looks right, or it comes straight back over the same rung.':
    '横線を左にしか渡っていません。右を見ていないか、同じ横線ですぐ戻っています。',
  'It pairs the labels in reverse, as if it followed the lines from the bottom up.':
    '下から上へたどったかのように、ラベルの対応が逆になっています。',
  'It skips the first row of rungs.': '最初の段の横線を飛ばしています。',
  'It skips the last row of rungs.': '最後の段の横線を飛ばしています。',
  'It misses rungs between the first two lines. Check its test for the left edge.':
    '最初の2本の縦線の間の横線を見落としています。左端の判定を確認してください。',
  'It misses rungs between the last two lines. Check its test for the right edge.':
    '最後の2本の縦線の間の横線を見落としています。右端の判定を確認してください。',
  'It sees only the first rung of each row. A row can have several.':
    '各段の最初の横線しか見ていません。1つの段に複数あることもあります。',
  'It crosses one rung and then goes straight down. A line crosses every rung that it meets.':
    '横線を1本渡ったあと、まっすぐ下りています。出会った横線はすべて渡ります。',
  'It has the right pairs in the wrong order. Print them in the order of the top labels, from the left.':
    '組は正しいものの、順序が違います。上のラベルの左から順に出力してください。',
  'It prints the bottom label first. Each pair starts with the top label.':
    '下のラベルを先に出力しています。各組は上のラベルが先です。',
  'It puts a space between the two labels of a pair. Print them together, as in A2.':
    '2つのラベルの間に空白があります。A2 のように続けて出力してください。',
  "It prints the number of the line at the bottom. Print that line's label.":
    '着いた縦線の番号を出力しています。その縦線のラベルを出力してください。',
  'It is one throw too high, as if it counted the squares of the route and not its throws.':
    '振った回数ではなく経路のマスを数えているのか、1回多くなっています。',
  'It is one throw too low. The throw that reaches 100 counts too.': '1回少なくなっています。100に着く回も数えます。',
  'It starts off the board, on 0. The piece starts on square 1.':
    '盤面の外の0から始めています。コマはマス1から始まります。',
  'It finishes on square 99. The last square is 100.': 'マス99でゴールしています。最後のマスは100です。',
  'It puts each snake and ladder one square too far on. The input numbers the squares from 1.':
    'ヘビとはしごの位置が1マス先にずれています。入力のマス番号は1から始まります。',
  'It never throws a 6. The die goes from 1 to 6.': '6の目を使っていません。出目は1〜6です。',
  'It never throws a 1. The die goes from 1 to 6.': '1の目を使っていません。出目は1〜6です。',
  'It can throw a 7. The die goes from 1 to 6.': '7の目を使っています。出目は1〜6です。',
  "It ignores the snakes. A piece that lands on a snake's head must go down it.":
    'ヘビを無視しています。ヘビの頭に止まったコマは、必ず下ります。',
  'It ignores the ladders.': 'はしごを無視しています。',
  'It lets the piece stay where a snake or a ladder starts. A piece that lands there must take it.':
    'ヘビやはしごの始点に、コマがとどまれるようになっています。そこに止まったら必ず移動します。',
  'It counts a snake or a ladder as a throw of its own. It is part of the throw that lands on it.':
    'ヘビやはしごでの移動を1回と数えています。移動は、そこに止まった回に含まれます。',
  'It reads each pair backwards. The first number is where a snake or a ladder starts.':
    '各組を逆に読んでいます。最初の数がヘビやはしごの始点です。',
  'It is greedy: it always makes the throw that gets furthest. A shorter throw can lead to a better ladder.':
    '常に最も先へ進む目を選ぶ貪欲法になっています。小さい目のほうが、良いはしごに着くこともあります。',
  'It never goes down a snake. Sometimes the best route does, to reach a longer ladder, and one pass over the squares misses that.':
    'ヘビを一度も下っていません。長いはしごに乗るためにヘビを下るのが最短のこともあり、マスを1回走査するだけでは見落とします。',
  'It takes each snake and ladder in both directions. They lead only from their first square.':
    'ヘビとはしごを両方向に使っています。進めるのは始点からだけです。',
  'It leaves out the last line. A diagram has (width + 2) / 3 lines.':
    '最後の縦線が抜けています。図の縦線は (幅 + 2) / 3 本です。',
  'The program printed nothing.': 'プログラムは何も出力しませんでした。',
  'The output has the right answer among other text. Print no prompt or caption, and send notes to standard error.':
    '正解のほかに余分な文字が出力されています。プロンプトや見出しは出力せず、デバッグ出力は標準エラー出力に送ってください。',
  'judge.restore': '自分のプログラムに戻す',
  'judge.outdated': 'この実行のあとで、プログラムが変更されています。',
  'judge.unread': 'プログラムに構文エラーがあります。',
  'judge.unclosed': '途中で終わっています。閉じ括弧が足りません。',
  'judge.deep': '再帰が深すぎます。ブラウザはターミナルより上限が低いので、ループとキューを使ってください。',
  'judge.differs': '{0}行目は {2} ではなく {1} が正解です。',
};
