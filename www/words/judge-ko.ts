// The judge in Korean, model-translated.

export default {
  'judge.editor': '내 프로그램',
  'judge.language': '프로그래밍 언어',
  'judge.javascript': 'JavaScript',
  'judge.python': 'Python',
  'judge.reset': '코드 초기화',
  'judge.run': '실행',
  'judge.stop': '중지',
  'judge.keys': 'Ctrl + Enter로 실행해요. Esc 다음 Tab을 누르면 편집기에서 나가요.',
  'judge.unsolvable': '경로 없는 보드도 포함 (정답은 -1)',
  'judge.noPython': '이 사이트에는 dist/python/ 폴더가 없어서 JavaScript만 쓸 수 있어요.',
  'judge.addPython': 'Python 추가 방법',
  'judge.notKept': '이 브라우저에는 프로그램이 저장되지 않아요. 나가기 전에 복사해 두세요.',
  'judge.notLoaded': '언어를 불러오지 못했어요. 연결을 확인하고 다시 실행해 주세요.',
  'judge.input': '입력',
  'judge.output': '출력',
  'judge.example': '예제',
  'judge.elsewhere': 'C, Java 등 다른 언어는 명령줄을 이용하세요:',
  'judge.loading': 'Python 불러오는 중…',
  'judge.searching': '작은 보드부터 채점하는 중…',
  'judge.shrinking': '반례를 찾았어요. 더 작은 반례를 찾는 중…',
  'judge.confirming': '흔한 실수인지 확인하는 중…',
  'judge.passed': '통과',
  'judge.runs': '보드 {0}개를 모두 맞혔어요.',
  'judge.mistake': '예상 원인:',
  'judge.smallest': '찾아낸 반례 중 가장 작은 보드예요.',
  'judge.endless': '무한 루프에 빠졌거나 같은 곳을 계속 방문하는 것 같아요.',
  'judge.expected': '정답',
  'judge.got': '내 출력',
  'judge.nothing': '(없음)',
  'judge.error': '오류',
  'judge.notes': '디버그 출력',
  'judge.near': '{0}번째 줄 근처',
  'judge.open': '놀이터에서 이 보드를 단계별로 보기',
  'judge.ice.title': '얼음 던전',
  'judge.ice.story':
    'A에서 출발해 B에 멈춰야 해요. 위, 아래, 왼쪽, 오른쪽으로 움직이며 얼음(I) 위에서는 계속 미끄러져요. 흙(E) 위에서, 또는 벽(W)이나 가장자리 앞에서 멈춰요. A와 B도 흙이에요. 미끄러지다 구멍(H)을 만나면 실패예요.',
  'judge.ice.input': '첫 줄에 높이와 너비(각각 1~30)가 주어져요. 이어서 각 행의 타일이 공백으로 구분되어 주어져요.',
  'judge.ice.output': 'A에서 B까지 가는 데 필요한 최소 이동 칸 수를 출력하세요.',
  'judge.legs.title': '사다리타기',
  'judge.legs.story':
    '위 이름표에서 출발해 세로줄을 따라 내려가요. 가로줄(--)을 만나면 반대쪽 세로줄로 건너가 계속 내려가요. 한 행의 두 가로줄이 같은 세로줄에 닿는 일은 없어요.',
  'judge.legs.input':
    '첫 줄에 너비(4~100)와 높이(3~100)가 글자 수로 주어져요. 이어서 세로줄이 3열 간격으로 놓인 그림이 주어져요. 첫 행과 마지막 행은 이름표예요. 이름표는 눈에 보이는 문자 하나(|, - 포함)이고, 같은 행에서 중복되지 않아요.',
  'judge.legs.output': '왼쪽부터 위 이름표마다 한 줄씩, 그 이름표와 도착한 이름표를 붙여서 출력하세요.',
  'judge.snakes.title': '뱀과 사다리',
  'judge.snakes.story':
    '1번 칸에서 출발해 100번 칸에 도착해야 해요. 주사위 눈은 1~6 중에서 마음대로 고르지만 100을 넘을 수는 없어요. 사다리나 뱀이 시작되는 칸에 도착하면 같은 차례에 반드시 반대쪽 끝으로 이동해요.',
  'judge.snakes.input':
    '첫 줄에 사다리 수와 뱀 수(각각 0~15)가 주어져요. 이어서 사다리부터 한 줄에 하나씩 시작 칸과 끝 칸이 주어져요. 같은 칸은 두 번 쓰이지 않고, 1번이나 100번 칸에서 시작하는 것은 없어요.',
  'judge.snakes.output': '100번 칸에 도착하려면 주사위를 최소 몇 번 던져야 하는지 출력하세요.',
  'The answer is wrong.': '답이 틀렸어요.',
  'The output cannot be read as an answer. Print the answer and nothing else.':
    '출력을 답으로 읽을 수 없어요. 답만 출력하세요.',
  'The program crashed.': '런타임 오류가 났어요.',
  'The program timed out.': '시간이 초과됐어요.',
  'The program wrote too much, and was stopped.': '출력이 너무 많아서 중지했어요.',
  'It counts moves. The answer is the number of cells travelled.': '이동 횟수를 세고 있어요. 답은 이동한 칸 수예요.',
  'It is one too high, as if it counted the start. Count only the cells moved into.':
    '출발점까지 센 것처럼 1만큼 커요. 새로 들어간 칸만 세어야 해요.',
  'It is one too low. The last cell, the exit, counts too.': '1만큼 작아요. 마지막 칸인 출구도 세어야 해요.',
  'It slides over earth. A slide stops on earth (E).': '흙을 지나쳐요. 흙(E) 위에서는 멈춰야 해요.',
  'It slides past the exit. The exit (B) is earth, so a slide stops on it.':
    '출구를 지나쳐요. 출구(B)도 흙이므로 그 위에서 멈춰야 해요.',
  'It slides over earth and past the exit. Both stop a slide.': '흙과 출구를 지나쳐요. 두 곳 모두에서 멈춰야 해요.',
  'It treats earth as a wall. A slide stops on earth (E), not in front of it.':
    '흙을 벽처럼 다뤄요. 흙(E) 앞이 아니라 흙 위에서 멈춰야 해요.',
  'It slides over holes. A slide that meets a hole (H) is lost.': '구멍 위를 지나가요. 구멍(H)을 만나면 실패예요.',
  'It stops in front of holes, as at a wall. A slide that meets a hole (H) is lost.':
    '구멍을 벽처럼 여겨 그 앞에서 멈춰요. 구멍(H)을 만나면 실패예요.',
  'It stops on holes, as on earth. A slide that meets a hole (H) is lost.':
    '구멍을 흙처럼 여겨 그 위에서 멈춰요. 구멍(H)을 만나면 실패예요.',
  'It walks from cell to cell. On ice (I) a move slides on until something stops it.':
    '한 칸씩 걸어가요. 얼음(I) 위에서는 무언가에 막힐 때까지 미끄러져야 해요.',
  'It gives up a slide that reaches the edge. The edge stops a slide, as a wall does.':
    '가장자리에 닿는 이동을 버려요. 가장자리에서도 벽처럼 멈춰야 해요.',
  'It swaps height and width. The first number is the height: the number of rows.':
    '높이와 너비가 바뀌었어요. 첫 번째 수가 높이, 즉 행의 수예요.',
  'It searches breadth-first, which finds the fewest moves but not the fewest cells. Take the cheapest place first.':
    '너비 우선 탐색은 최소 칸 수가 아니라 최소 이동 횟수를 찾아요. 비용이 가장 작은 위치부터 꺼내세요.',
  'It stops when it first reaches the exit. A cheaper way may follow, so stop when the exit leaves the queue.':
    '출구에 처음 닿자마자 끝내요. 더 짧은 길이 나올 수 있으니 출구를 큐에서 꺼낼 때 끝내세요.',
  'It keeps the first cost that it finds for a place. A later slide may get there for less.':
    '위치마다 처음 찾은 비용을 그대로 써요. 나중에 더 작은 비용으로 도착할 수도 있어요.',
  'It searches depth-first and keeps the first route that it finds, which need not be the shortest.':
    '깊이 우선 탐색으로 처음 찾은 경로를 써요. 그 경로가 최단이라는 보장은 없어요.',
  'It does not print -1 when there is no route.': '경로가 없을 때 -1을 출력하지 않아요.',
  'It goes straight down. Either it never sees a rung, or it crosses each one and comes straight back.':
    '곧장 내려가요. 가로줄을 못 보거나, 건넜다가 바로 되돌아오고 있어요.',
  'It crosses rungs only to the right. Either it never looks left, or it comes straight back over the same rung.':
    '오른쪽으로만 건너요. 왼쪽을 확인하지 않거나, 같은 가로줄로 바로 되돌아오고 있어요.',
  'It crosses rungs only to the left. Either it never looks right, or it comes straight back over the same rung.':
    '왼쪽으로만 건너요. 오른쪽을 확인하지 않거나, 같은 가로줄로 바로 되돌아오고 있어요.',
  'It pairs the labels in reverse, as if it followed the lines from the bottom up.':
    '아래에서 위로 따라간 것처럼 이름표를 거꾸로 짝지어요.',
  'It skips the first row of rungs.': '첫 행의 가로줄을 건너뛰어요.',
  'It skips the last row of rungs.': '마지막 행의 가로줄을 건너뛰어요.',
  'It misses rungs between the first two lines. Check its test for the left edge.':
    '처음 두 세로줄 사이의 가로줄을 놓쳐요. 왼쪽 경계 조건을 확인하세요.',
  'It misses rungs between the last two lines. Check its test for the right edge.':
    '마지막 두 세로줄 사이의 가로줄을 놓쳐요. 오른쪽 경계 조건을 확인하세요.',
  'It sees only the first rung of each row. A row can have several.':
    '행마다 첫 가로줄만 봐요. 한 행에 여러 개가 있을 수 있어요.',
  'It crosses one rung and then goes straight down. A line crosses every rung that it meets.':
    '가로줄 하나만 건너고 곧장 내려가요. 만나는 가로줄은 모두 건너야 해요.',
  'It has the right pairs in the wrong order. Print them in the order of the top labels, from the left.':
    '짝은 맞지만 순서가 틀렸어요. 위 이름표의 순서대로 왼쪽부터 출력하세요.',
  'It prints the bottom label first. Each pair starts with the top label.':
    '아래 이름표를 먼저 출력해요. 위 이름표가 먼저 와야 해요.',
  'It puts a space between the two labels of a pair. Print them together, as in A2.':
    '두 이름표 사이에 공백이 있어요. A2처럼 붙여서 출력하세요.',
  "It prints the number of the line at the bottom. Print that line's label.":
    '도착한 세로줄의 번호를 출력해요. 그 줄의 이름표를 출력하세요.',
  'It is one throw too high, as if it counted the squares of the route and not its throws.':
    '던진 횟수가 아니라 거쳐 간 칸을 센 것처럼 1만큼 커요.',
  'It is one throw too low. The throw that reaches 100 counts too.':
    '1만큼 작아요. 100번 칸에 도착할 때 던진 것도 세어야 해요.',
  'It starts off the board, on 0. The piece starts on square 1.':
    '보드 밖인 0에서 출발해요. 말은 1번 칸에서 출발해야 해요.',
  'It finishes on square 99. The last square is 100.': '99번 칸에서 끝나요. 마지막 칸은 100번이에요.',
  'It puts each snake and ladder one square too far on. The input numbers the squares from 1.':
    '뱀과 사다리가 한 칸씩 밀려 있어요. 입력의 칸 번호는 1부터 시작해요.',
  'It never throws a 6. The die goes from 1 to 6.': '6을 던지지 않아요. 주사위 눈은 1~6이에요.',
  'It never throws a 1. The die goes from 1 to 6.': '1을 던지지 않아요. 주사위 눈은 1~6이에요.',
  'It can throw a 7. The die goes from 1 to 6.': '7을 던질 때가 있어요. 주사위 눈은 1~6이에요.',
  "It ignores the snakes. A piece that lands on a snake's head must go down it.":
    '뱀을 무시해요. 뱀 머리에 도착한 말은 반드시 내려가야 해요.',
  'It ignores the ladders.': '사다리를 무시해요.',
  'It lets the piece stay where a snake or a ladder starts. A piece that lands there must take it.':
    '뱀이나 사다리가 시작되는 칸에 말이 머물러요. 그 칸에 도착하면 반드시 타야 해요.',
  'It counts a snake or a ladder as a throw of its own. It is part of the throw that lands on it.':
    '뱀이나 사다리를 타는 것도 한 번으로 세고 있어요. 그 칸에 도착한 차례에 포함돼요.',
  'It reads each pair backwards. The first number is where a snake or a ladder starts.':
    '각 쌍을 거꾸로 읽어요. 첫 번째 수가 뱀이나 사다리의 시작 칸이에요.',
  'It is greedy: it always makes the throw that gets furthest. A shorter throw can lead to a better ladder.':
    '항상 가장 멀리 가는 눈을 고르는 그리디 방식이에요. 작은 눈이 더 좋은 사다리로 이어질 수도 있어요.',
  'It never goes down a snake. Sometimes the best route does, to reach a longer ladder, and one pass over the squares misses that.':
    '뱀을 타지 않아요. 더 긴 사다리를 타려고 뱀으로 내려가는 것이 최단일 때도 있는데, 칸을 한 번만 훑으면 이를 놓쳐요.',
  'It takes each snake and ladder in both directions. They lead only from their first square.':
    '뱀과 사다리를 양방향으로 타요. 시작 칸에서만 탈 수 있어요.',
  'It leaves out the last line. A diagram has (width + 2) / 3 lines.':
    '마지막 세로줄을 빠뜨려요. 세로줄은 (너비 + 2) / 3개예요.',
  'The program printed nothing.': '아무것도 출력하지 않았어요.',
  'The output has the right answer among other text. Print no prompt or caption, and send notes to standard error.':
    '정답과 함께 다른 내용도 출력했어요. 안내 문구는 빼고, 디버그 출력은 표준 오류로 보내세요.',
  'judge.restore': '내 코드 복구',
  'judge.outdated': '실행한 뒤에 프로그램이 바뀌었어요.',
  'judge.unread': '프로그램에 문법 오류가 있어요.',
  'judge.unclosed': '코드가 도중에 끝나요. 닫는 괄호가 빠졌어요.',
  'judge.deep': '재귀가 너무 깊어요. 브라우저는 터미널보다 한도가 낮으니 반복문과 큐를 쓰세요.',
  'judge.differs': '{0}번째 줄이 달라요. 정답: {1}, 내 출력: {2}',
};
