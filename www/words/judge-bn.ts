// The judge in Bengali, model-translated.

export default {
  'judge.editor': 'আপনার প্রোগ্রাম',
  'judge.language': 'প্রোগ্রামিং ভাষা',
  'judge.javascript': 'JavaScript',
  'judge.python': 'Python',
  'judge.reset': 'শুরুর কোডে ফিরুন',
  'judge.run': 'চালান',
  'judge.stop': 'থামান',
  'judge.keys': 'Ctrl + Enter চালায়। Esc, তারপর Tab চাপলে এডিটর ছাড়া যায়।',
  'judge.unsolvable': 'পথহীন বোর্ডও, যার উত্তর -1',
  'judge.noPython': 'এই সাইটে শুধু JavaScript আছে, কারণ এখানে dist/python/ ফোল্ডারটি নেই।',
  'judge.addPython': 'Python যোগ করার উপায়',
  'judge.notKept': 'এই ব্রাউজার আপনার প্রোগ্রাম রাখছে না। যাওয়ার আগে কপি করুন।',
  'judge.notLoaded': 'ভাষাটি লোড করা যায়নি। সংযোগ দেখে আবার চালান।',
  'judge.input': 'ইনপুট',
  'judge.output': 'আউটপুট',
  'judge.example': 'উদাহরণ',
  'judge.elsewhere': 'C, Java বা অন্য ভাষার জন্য কমান্ড লাইন ব্যবহার করুন:',
  'judge.loading': 'Python লোড হচ্ছে…',
  'judge.searching': 'ছোট থেকে বড় বোর্ডে চালানো হচ্ছে…',
  'judge.shrinking': 'একটি ভুল মিলেছে। আরও ছোট খোঁজা হচ্ছে…',
  'judge.confirming': 'চেনা ভুল কি না দেখা হচ্ছে…',
  'judge.passed': 'পাস করেছে',
  'judge.runs': 'আপনার প্রোগ্রাম {0}টি বোর্ডের সবকটিতে ঠিক।',
  'judge.mistake': 'সম্ভাব্য ভুল:',
  'judge.smallest': 'এটিই খুঁজে পাওয়া সবচেয়ে ছোট বোর্ড, যেখানে এটি ব্যর্থ হয়।',
  'judge.endless': 'এটি হয়তো অসীম লুপে আছে, বা একই জায়গায় বারবার যাচ্ছে।',
  'judge.expected': 'সঠিক উত্তর',
  'judge.got': 'আপনার আউটপুট',
  'judge.nothing': '(কিছু নেই)',
  'judge.error': 'ত্রুটি',
  'judge.notes': 'প্রোগ্রামের নোট',
  'judge.near': '{0} নম্বর লাইনের কাছে',
  'judge.open': 'খেলার মাঠে বোর্ডটি ধাপে ধাপে দেখুন',
  'judge.ice.title': 'বরফের কুঠুরি',
  'judge.ice.story':
    'আপনি A থেকে শুরু করেন, থামতে হবে B-তে। চাল যায় উপরে, নিচে, বাঁয়ে বা ডানে, আর বরফে (I) পিছলে চলে। থামে মাটির (E) উপর, অথবা দেয়াল (W) বা কিনারার সামনে। A ও B-ও মাটি। গর্তে (H) পড়লে চালটি নষ্ট।',
  'judge.ice.input': 'উচ্চতা ও প্রস্থ, প্রতিটি 1 থেকে 30। তারপর সারিগুলো, ঘরের মাঝে একটি ফাঁকা।',
  'judge.ice.output': 'A থেকে B-তে যেতে সবচেয়ে কম যত ঘর পেরোতে হয়।',
  'judge.legs.title': 'আমিদাকুজি',
  'judge.legs.story':
    'উপরের একটি লেবেল থেকে তার রেখা ধরে নামুন। যেখানেই কোনো ধাপ (--) রেখাটি ছোঁয়, অন্য প্রান্তের রেখায় গিয়ে নামতে থাকুন। এক সারির দুটি ধাপ কখনো একই রেখা ছোঁয় না।',
  'judge.legs.input':
    'প্রস্থ (4 থেকে 100) ও উচ্চতা (3 থেকে 100), অক্ষরের হিসাবে। তারপর চিত্র, যার রেখাগুলো তিন কলাম পরপর। প্রথম ও শেষ সারি লেবেল। লেবেল যেকোনো একটি দৃশ্যমান অক্ষর, | বা -ও হতে পারে, এবং নিজের সারিতে একবারই থাকে।',
  'judge.legs.output': 'বাঁ দিক থেকে উপরের প্রতিটি লেবেলের জন্য এক লাইন: সেই লেবেল ও সেটি যেখানে পৌঁছায়, মাঝে কিছু নয়।',
  'judge.snakes.title': 'সাপ-লুডু',
  'judge.snakes.story':
    'আপনি ঘর 1 থেকে শুরু করেন, পৌঁছাতে হবে 100-তে। প্রতিটি দান 1 থেকে 6 আপনিই বাছেন, তবে 100 পেরোনো যায় না। মই বা সাপের শুরুতে পড়লে সেই দানেই তার অন্য প্রান্তে যেতে হয়।',
  'judge.snakes.input':
    'মই ও সাপের সংখ্যা, প্রতিটি 0 থেকে 15। তারপর প্রতিটির জন্য এক লাইন, আগে মই: শুরুর ঘর ও শেষের ঘর। কোনো ঘর দুটির প্রান্ত নয়, আর কোনোটি 1 বা 100 থেকে শুরু হয় না।',
  'judge.snakes.output': 'ঘর 100-তে পৌঁছাতে সবচেয়ে কম যত দান লাগে।',
  'The answer is wrong.': 'উত্তরটি ভুল।',
  'The output cannot be read as an answer. Print the answer and nothing else.':
    'আউটপুটটি উত্তর হিসেবে পড়া যাচ্ছে না। শুধু উত্তরটিই ছাপুন।',
  'The program crashed.': 'প্রোগ্রামটি ক্র্যাশ করেছে।',
  'The program timed out.': 'প্রোগ্রামটির সময় ফুরিয়েছে।',
  'The program wrote too much, and was stopped.': 'প্রোগ্রামটি বড্ড বেশি লিখেছে, তাই থামানো হয়েছে।',
  'It counts moves. The answer is the number of cells travelled.': 'এটি চাল গুনছে। উত্তর হলো পেরোনো ঘরের সংখ্যা।',
  'It is one too high, as if it counted the start. Count only the cells moved into.':
    'এক বেশি, যেন শুরুর ঘরটিও গুনছে। শুধু যেসব ঘরে ঢোকা হয় সেগুলো গুনুন।',
  'It is one too low. The last cell, the exit, counts too.': 'এক কম। শেষ ঘর, অর্থাৎ বেরোনোর ঘরটিও গুনতে হয়।',
  'It slides over earth. A slide stops on earth (E).': 'এটি মাটির উপর দিয়ে পিছলে যায়। পিছলানো মাটিতে (E) থামে।',
  'It slides past the exit. The exit (B) is earth, so a slide stops on it.':
    'এটি বেরোনোর ঘর পেরিয়ে যায়। সেটি (B) মাটি, তাই পিছলানো সেখানে থামে।',
  'It slides over earth and past the exit. Both stop a slide.': 'এটি মাটি ও বেরোনোর ঘর পেরিয়ে যায়। দুটিই পিছলানো থামায়।',
  'It treats earth as a wall. A slide stops on earth (E), not in front of it.':
    'এটি মাটিকে দেয়াল ধরছে। পিছলানো মাটির (E) উপরে থামে, সামনে নয়।',
  'It slides over holes. A slide that meets a hole (H) is lost.':
    'এটি গর্তের উপর দিয়ে পিছলে যায়। গর্তে (H) পড়লে চালটি নষ্ট।',
  'It stops in front of holes, as at a wall. A slide that meets a hole (H) is lost.':
    'এটি দেয়ালের মতো গর্তের সামনে থামে। গর্তে (H) পড়লে চালটি নষ্ট।',
  'It stops on holes, as on earth. A slide that meets a hole (H) is lost.':
    'এটি মাটির মতো গর্তের উপর থামে। গর্তে (H) পড়লে চালটি নষ্ট।',
  'It walks from cell to cell. On ice (I) a move slides on until something stops it.':
    'এটি ঘর ধরে ধরে হাঁটে। বরফে (I) কিছু না থামানো পর্যন্ত চাল পিছলে চলে।',
  'It gives up a slide that reaches the edge. The edge stops a slide, as a wall does.':
    'কিনারায় পৌঁছানো চাল এটি বাদ দেয়। দেয়ালের মতো কিনারাও পিছলানো থামায়।',
  'It swaps height and width. The first number is the height: the number of rows.':
    'এটি উচ্চতা ও প্রস্থ অদলবদল করছে। প্রথম সংখ্যাটি উচ্চতা: সারির সংখ্যা।',
  'It searches breadth-first, which finds the fewest moves but not the fewest cells. Take the cheapest place first.':
    'এটি স্তর ধরে খোঁজে, তাতে সবচেয়ে কম চাল মেলে, কম ঘর নয়। সবচেয়ে সস্তা জায়গাটি আগে নিন।',
  'It stops when it first reaches the exit. A cheaper way may follow, so stop when the exit leaves the queue.':
    'বেরোনোর ঘরে প্রথম পৌঁছেই এটি থামে। পরে সস্তা পথ মিলতে পারে, তাই ঘরটি সারি থেকে বেরোলে থামুন।',
  'It keeps the first cost that it finds for a place. A later slide may get there for less.':
    'কোনো জায়গার প্রথম পাওয়া খরচই এটি রাখে। পরের কোনো চাল কম খরচে সেখানে যেতে পারে।',
  'It searches depth-first and keeps the first route that it finds, which need not be the shortest.':
    'এটি গভীরতা ধরে খোঁজে ও প্রথম পাওয়া পথটি রাখে, যা সবচেয়ে ছোট না-ও হতে পারে।',
  'It does not print -1 when there is no route.': 'পথ না থাকলে এটি -1 ছাপে না।',
  'It goes straight down. Either it never sees a rung, or it crosses each one and comes straight back.':
    'এটি সোজা নেমে যায়। হয় কোনো ধাপ দেখে না, নয়তো পেরিয়েই ফিরে আসে।',
  'It crosses rungs only to the right. Either it never looks left, or it comes straight back over the same rung.':
    'এটি শুধু ডানে ধাপ পেরোয়। হয় বাঁয়ে দেখে না, নয়তো একই ধাপে তখনই ফিরে আসে।',
  'It crosses rungs only to the left. Either it never looks right, or it comes straight back over the same rung.':
    'এটি শুধু বাঁয়ে ধাপ পেরোয়। হয় ডানে দেখে না, নয়তো একই ধাপে তখনই ফিরে আসে।',
  'It pairs the labels in reverse, as if it followed the lines from the bottom up.':
    'এটি লেবেল উল্টো করে মেলায়, যেন রেখা ধরে নিচ থেকে উপরে যাচ্ছে।',
  'It skips the first row of rungs.': 'এটি ধাপের প্রথম সারি বাদ দেয়।',
  'It skips the last row of rungs.': 'এটি ধাপের শেষ সারি বাদ দেয়।',
  'It misses rungs between the first two lines. Check its test for the left edge.':
    'প্রথম দুই রেখার মাঝের ধাপ এটি ধরে না। বাঁ কিনারার শর্তটি দেখুন।',
  'It misses rungs between the last two lines. Check its test for the right edge.':
    'শেষ দুই রেখার মাঝের ধাপ এটি ধরে না। ডান কিনারার শর্তটি দেখুন।',
  'It sees only the first rung of each row. A row can have several.':
    'এটি প্রতি সারির শুধু প্রথম ধাপ দেখে। এক সারিতে একাধিক থাকতে পারে।',
  'It crosses one rung and then goes straight down. A line crosses every rung that it meets.':
    'এটি একটি ধাপ পেরিয়ে সোজা নেমে যায়। পথে পড়া প্রতিটি ধাপই পেরোতে হয়।',
  'It has the right pairs in the wrong order. Print them in the order of the top labels, from the left.':
    'জোড়াগুলো ঠিক, ক্রম ভুল। বাঁ দিক থেকে উপরের লেবেলের ক্রমে ছাপুন।',
  'It prints the bottom label first. Each pair starts with the top label.':
    'এটি নিচের লেবেল আগে ছাপে। প্রতিটি জোড়া উপরের লেবেল দিয়ে শুরু হয়।',
  'It puts a space between the two labels of a pair. Print them together, as in A2.':
    'এটি জোড়ার দুই লেবেলের মাঝে ফাঁকা দেয়। একসঙ্গে ছাপুন, যেমন A2।',
  "It prints the number of the line at the bottom. Print that line's label.":
    'এটি নিচের রেখার নম্বর ছাপে। সেই রেখার লেবেল ছাপুন।',
  'It is one throw too high, as if it counted the squares of the route and not its throws.':
    'এক দান বেশি, যেন দানের বদলে পথের ঘর গুনছে।',
  'It is one throw too low. The throw that reaches 100 counts too.': 'এক দান কম। 100-তে পৌঁছানোর দানটিও গুনতে হয়।',
  'It starts off the board, on 0. The piece starts on square 1.':
    'এটি বোর্ডের বাইরে, 0 থেকে শুরু করে। ঘুঁটি শুরু করে ঘর 1 থেকে।',
  'It finishes on square 99. The last square is 100.': 'এটি ঘর 99-তে শেষ করে। শেষ ঘর 100।',
  'It puts each snake and ladder one square too far on. The input numbers the squares from 1.':
    'এটি প্রতিটি সাপ ও মই এক ঘর এগিয়ে বসায়। ইনপুটে ঘরের নম্বর 1 থেকে শুরু।',
  'It never throws a 6. The die goes from 1 to 6.': 'এটি কখনো 6 ফেলে না। ছক্কায় 1 থেকে 6 ওঠে।',
  'It never throws a 1. The die goes from 1 to 6.': 'এটি কখনো 1 ফেলে না। ছক্কায় 1 থেকে 6 ওঠে।',
  'It can throw a 7. The die goes from 1 to 6.': 'এটি 7 ফেলতে পারে। ছক্কায় 1 থেকে 6 ওঠে।',
  "It ignores the snakes. A piece that lands on a snake's head must go down it.":
    'এটি সাপ উপেক্ষা করে। সাপের মুখে পড়লে নামতেই হয়।',
  'It ignores the ladders.': 'এটি মই উপেক্ষা করে।',
  'It lets the piece stay where a snake or a ladder starts. A piece that lands there must take it.':
    'এটি ঘুঁটিকে সাপ বা মইয়ের শুরুতে থাকতে দেয়। সেখানে পড়লে তা নিতেই হয়।',
  'It counts a snake or a ladder as a throw of its own. It is part of the throw that lands on it.':
    'এটি সাপ বা মইকে আলাদা দান ধরে। তা সেখানে পড়ার দানেরই অংশ।',
  'It reads each pair backwards. The first number is where a snake or a ladder starts.':
    'এটি প্রতিটি জোড়া উল্টো পড়ে। প্রথম সংখ্যাটি সাপ বা মইয়ের শুরু।',
  'It is greedy: it always makes the throw that gets furthest. A shorter throw can lead to a better ladder.':
    'এটি লোভী: সবসময় সবচেয়ে দূরে যাওয়ার দানটি নেয়। ছোট দানে আরও ভালো মই মিলতে পারে।',
  'It never goes down a snake. Sometimes the best route does, to reach a longer ladder, and one pass over the squares misses that.':
    'এটি কখনো সাপ বেয়ে নামে না। লম্বা মই পেতে সেরা পথ কখনো তা করে, আর ঘরগুলো একবার দেখলে সেটি ধরা পড়ে না।',
  'It takes each snake and ladder in both directions. They lead only from their first square.':
    'এটি সাপ ও মই দুই দিকেই নেয়। এগুলো শুধু প্রথম ঘর থেকে যায়।',
  'It leaves out the last line. A diagram has (width + 2) / 3 lines.':
    'এটি শেষ রেখাটি বাদ দেয়। চিত্রে (প্রস্থ + 2) / 3টি রেখা থাকে।',
  'The program printed nothing.': 'প্রোগ্রামটি কিছুই ছাপেনি।',
  'The output has the right answer among other text. Print no prompt or caption, and send notes to standard error.':
    'আউটপুটে অন্য লেখার মধ্যে সঠিক উত্তরটি আছে। কোনো প্রম্পট বা শিরোনাম ছাপবেন না, নোট পাঠান standard error-এ।',
  'judge.restore': 'আমার প্রোগ্রাম ফেরান',
  'judge.outdated': 'এই চালানোর পর আপনি প্রোগ্রামটি বদলেছেন।',
  'judge.unread': 'প্রোগ্রামে সিনট্যাক্সের ভুল আছে।',
  'judge.unclosed': 'এটি আগেভাগে শেষ হয়েছে: একটি বন্ধনী বন্ধ হয়নি।',
  'judge.deep': 'এর রিকার্শন বড্ড গভীর। টার্মিনালের চেয়ে ব্রাউজারে সীমা কম, তাই লুপ ও সারি ব্যবহার করুন।',
  'judge.differs': '{0} নম্বর লাইন হওয়া উচিত {1}, {2} নয়।',
};
