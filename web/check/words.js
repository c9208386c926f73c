// The check view's own words. The report's sentences come from the checker.

const english = {
  title: "Check a solution",
  close: "Close",
  problem: "Problem",
  language: "Language",
  other: "Other",
  editor: "Your solution. Tab indents, and Escape leaves the editor.",
  run: "Check",
  stop: "Stop",
  "wants.function": "Define {entry}, and return the answer.",
  "wants.program": "Read standard input, and print the answer.",
  private: "Your code runs in this browser, and is sent nowhere.",
  idle: "Paste your solution and press Check, or Ctrl Enter. If it fails, you get a small input "
    + "that shows it, the mistake and, where one is found, the line to change.",
  "others.about": "This page runs Python and JavaScript. The pathcount command checks C++, Java, "
    + "Kotlin, C, Go and Rust too, with the compilers on your computer.",
  "others.how": "Ask whoever published this page for pathcount's source or its package; its README "
    + "tells how to install it. On Debian or Ubuntu, this builds and runs it from the source:",
  loading: "Loading…",
  testing: "Running the tests…",
  examining: "Looking closer…",
  searching: "Searching for a repair…",
  stopped: "Stopped.",
  edited: "The code has changed since this report.",
  AC: "Accepted",
  WA: "Wrong answer",
  RE: "Runtime error",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  CE: "Compile error",
  none: "No verdict",
  passes: "It passes {passed} of the {tests} tests of {problem}.",
  "passes.all": "It passes all {tests} tests of {problem}.",
  "not.run": "{count} were not run.",
  unjudged: "On {count} of the tests it recurses deeper than this browser allows. That is no fault "
    + "of the solution, and the pathcount command can run them.",
  lacks: "The solution needs {name}, which this page lacks. The pathcount command can check it.",
  crashed: "The browser stopped running the solution, most likely because it filled the memory. "
    + "Look for a queue or a list that grows without end, or that holds every path.",
  failed: "The check could not run: {error}",
  slower: "Python is slower in a browser, so it was given {seconds} s here.",
  warning: "Warning: a flaw that the judge does not punish",
  ordinary: "Most tests fail, and not only those of one row or column. Here is another:",
  fix: "Fix: {fix}",
  line: "Line {line}",
  before: "Before it",
  input: "Input",
  expected: "Expected",
  got: "Got",
  printed: "Printed",
  open: "Open on the grid",
  repair: "Repair",
  "repair.about": "With this change, the program passed every test, and fresh ones too.",
  "repair.unjudged": "With this change, the program passed every test that this browser can run.",
  "repair.apply": "Make this change",
};

/** @type {typeof english} */
const korean = {
  title: "풀이 채점",
  close: "닫기",
  problem: "문제",
  language: "언어",
  other: "그 밖",
  editor: "내 풀이. Tab은 들여쓰기이고, Escape를 누르면 편집기에서 나갑니다.",
  run: "채점",
  stop: "중지",
  "wants.function": "{entry} 함수를 정의하고 답을 반환하세요.",
  "wants.program": "표준 입력을 읽고 답을 출력하세요.",
  private: "코드는 이 브라우저에서만 실행되고 어디로도 전송되지 않습니다.",
  idle: "풀이를 붙여 넣고 채점 또는 Ctrl Enter를 누르세요. 틀렸다면 작은 반례와 실수를 알려 주고, "
    + "고칠 줄을 찾으면 그것도 보여 줍니다.",
  "others.about": "이 페이지는 Python과 JavaScript를 실행합니다. pathcount 명령은 내 컴퓨터의 "
    + "컴파일러로 C++, Java, Kotlin, C, Go, Rust도 채점합니다.",
  "others.how": "이 페이지를 게시한 사람에게서 pathcount의 소스나 패키지를 받으세요. 설치 방법은 "
    + "README에 있습니다. Debian이나 Ubuntu에서는 소스 폴더에서 다음 명령으로 빌드하고 실행합니다.",
  loading: "불러오는 중…",
  testing: "테스트 실행 중…",
  examining: "자세히 살펴보는 중…",
  searching: "수정안을 찾는 중…",
  stopped: "중지했습니다.",
  edited: "이 보고서가 나온 뒤에 코드가 바뀌었습니다.",
  AC: "맞았습니다",
  WA: "틀렸습니다",
  RE: "런타임 에러",
  TLE: "시간 초과",
  MLE: "메모리 초과",
  OLE: "출력 초과",
  CE: "컴파일 에러",
  none: "판정 없음",
  passes: "{problem}의 테스트 {tests}개 중 {passed}개를 통과했습니다.",
  "passes.all": "{problem}의 테스트 {tests}개를 모두 통과했습니다.",
  "not.run": "{count}개는 실행하지 않았습니다.",
  unjudged: "테스트 {count}개에서는 재귀가 이 브라우저의 한계보다 깊습니다. 풀이의 잘못이 아니며, "
    + "pathcount 명령으로는 실행할 수 있습니다.",
  lacks: "풀이에 필요한 {name} 모듈이 이 페이지에는 없습니다. pathcount 명령으로 채점하세요.",
  crashed: "브라우저가 풀이 실행을 중단했습니다. 메모리가 가득 찼을 가능성이 큽니다. "
    + "끝없이 커지거나 모든 경로를 담는 큐나 리스트가 있는지 살펴보세요.",
  failed: "채점을 실행하지 못했습니다: {error}",
  slower: "브라우저에서는 Python이 느리므로 여기서는 {seconds}초를 주었습니다.",
  warning: "경고: 채점기가 문제 삼지 않는 결함",
  ordinary: "한 행이나 한 열짜리뿐 아니라 대부분의 테스트에서 틀립니다. 다른 예입니다.",
  fix: "고치는 법: {fix}",
  line: "{line}번 줄",
  before: "이전 호출",
  input: "입력",
  expected: "정답",
  got: "실행 결과",
  printed: "출력한 내용",
  open: "격자에서 열기",
  repair: "수정안",
  "repair.about": "이렇게 고치니 모든 테스트와 새로 만든 테스트까지 통과했습니다.",
  "repair.unjudged": "이렇게 고치니 이 브라우저에서 실행할 수 있는 테스트를 모두 통과했습니다.",
  "repair.apply": "이대로 고치기",
};

/** @typedef {keyof typeof english} Key */

/** @type {(key: Key, values?: Record<string, string | number>) => string} */
export const say = (key, values = {}) =>
  (document.documentElement.lang === "ko" ? korean : english)[key]
    .replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
