<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Tr</name>
    <message>
        <source>the driver cannot create a %1x%2 framebuffer of the format %3 with %4 samples</source>
        <translation>드라이버가 형식 %3, 샘플 %4개인 %1x%2 프레임버퍼를 만들 수 없습니다</translation>
    </message>
</context>
<context>
    <name>lampwork::AnimationExportDialog</name>
    <message>
        <source>Export Animation</source>
        <translation>애니메이션 내보내기</translation>
    </message>
    <message>
        <source>&amp;Play the clip while rotating</source>
        <translation>회전하는 동안 클립 재생(&amp;P)</translation>
    </message>
    <message>
        <source>Frames pe&amp;r second</source>
        <translation>초당 프레임 수(&amp;R)</translation>
    </message>
    <message>
        <source>Whole clip: %1</source>
        <translation>클립 전체: %1</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>시간 범위</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>턴테이블</translation>
    </message>
    <message>
        <source>C&amp;ontent</source>
        <translation>내용(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;tart in seconds</source>
        <translation>시작, 초(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;nd in seconds</source>
        <translation>끝, 초(&amp;N)</translation>
    </message>
    <message>
        <source>Seconds per re&amp;volution</source>
        <translation>한 바퀴 시간, 초(&amp;V)</translation>
    </message>
    <message>
        <source>The end must be after the start.</source>
        <translation>끝은 시작보다 뒤여야 합니다.</translation>
    </message>
    <message>
        <source>The animation has more than %L1 frames.</source>
        <translation>애니메이션이 %L1프레임을 넘습니다.</translation>
    </message>
    <message>
        <source>Frames: %1. Duration: %2 s.</source>
        <translation>프레임: %1개. 길이: %2초.</translation>
    </message>
    <message>
        <source>Numbered files: %1. Duration: %2 s.</source>
        <translation>번호가 붙은 파일: %1개. 길이: %2초.</translation>
    </message>
</context>
<context>
    <name>lampwork::AssetSelector</name>
    <message>
        <source>Open mesh</source>
        <translation>메시 열기</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 선택</translation>
    </message>
    <message>
        <source>%1 expects one panorama or six cube map faces, not %2 files</source>
        <translation>%1에는 파일 %2개가 아니라 파노라마 하나 또는 큐브 맵 면 6개가 필요합니다</translation>
    </message>
    <message>
        <source>%1 expects one image, not %2 files</source>
        <translation>%1에는 파일 %2개가 아니라 이미지 하나가 필요합니다</translation>
    </message>
</context>
<context>
    <name>lampwork::BufferModel</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
</context>
<context>
    <name>lampwork::BufferPanel</name>
    <message>
        <source>Storage block</source>
        <translation>스토리지 블록</translation>
    </message>
    <message>
        <source>Go to element</source>
        <translation>요소로 이동</translation>
    </message>
    <message>
        <source>Go to this element of the array</source>
        <translation>배열의 이 요소로 이동합니다</translation>
    </message>
    <message>
        <source>element</source>
        <translation>요소</translation>
    </message>
    <message>
        <source>Buffer contents</source>
        <translation>버퍼 내용</translation>
    </message>
    <message>
        <source>%L1 bytes, at the end of the frame</source>
        <translation>%L1바이트, 프레임 종료 시점</translation>
    </message>
    <message>
        <source>No storage block has a buffer</source>
        <translation>버퍼가 연결된 스토리지 블록이 없습니다</translation>
    </message>
</context>
<context>
    <name>lampwork::CodePage</name>
    <message>
        <source>%1 shader</source>
        <translation>%1 셰이더</translation>
    </message>
    <message>
        <source>%1drag to change this number</source>
        <translation>%1드래그로 이 숫자 변경</translation>
    </message>
    <message>
        <source>Value: &lt;b&gt;%1&lt;/b&gt;</source>
        <translation>값: &lt;b&gt;%1&lt;/b&gt;</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>%1click to pick a color</source>
        <translation>%1클릭으로 색상 선택</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>활성화</translation>
    </message>
    <message>
        <source>The %1 is disabled, so this code does not run.</source>
        <translation>%1가 비활성화되어 이 코드는 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>place the cursor on a numeric literal</source>
        <translation>커서를 숫자 리터럴에 놓으세요</translation>
    </message>
    <message>
        <source>place the cursor on a vec3 or vec4 of non-negative literals</source>
        <translation>커서를 0 이상의 리터럴로 된 vec3 또는 vec4에 놓으세요</translation>
    </message>
    <message>
        <source>this stage has only a template; enable it first</source>
        <translation>이 스테이지에는 템플릿만 있습니다. 먼저 활성화하세요</translation>
    </message>
    <message>
        <source>place the cursor on the name of a symbol</source>
        <translation>커서를 기호의 이름에 놓으세요</translation>
    </message>
    <message>
        <source>the code is already formatted</source>
        <translation>코드 서식이 이미 정리되어 있습니다</translation>
    </message>
    <message>
        <source>Format Code</source>
        <translation>코드 서식 정리</translation>
    </message>
    <message>
        <source>there is no quick fix for this line</source>
        <translation>이 줄에는 빠른 수정이 없습니다</translation>
    </message>
</context>
<context>
    <name>lampwork::ComparePanel</name>
    <message>
        <source>Same mesh and values</source>
        <translation>같은 메시와 값</translation>
    </message>
    <message>
        <source>Choose B</source>
        <translation>B 선택</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>와이프</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>The images are identical</source>
        <translation>이미지가 동일합니다</translation>
    </message>
    <message>
        <source>Maximum difference %1 of 255, mean %2</source>
        <translation>최대 차이 %1 / 255, 평균 %2</translation>
    </message>
    <message>
        <source>B uses A&apos;s mesh, textures and uniform overrides, so that only the code differs</source>
        <translation>코드만 다르도록 B가 A의 메시, 텍스처, 유니폼 오버라이드를 사용합니다</translation>
    </message>
    <message>
        <source>Image difference</source>
        <translation>이미지 차이</translation>
    </message>
    <message>
        <source>Wipe position between A and B</source>
        <translation>A와 B 사이의 와이프 위치</translation>
    </message>
    <message>
        <source>Capture the current state, or choose a lesson or a preset, as B.</source>
        <translation>현재 상태를 B로 캡처하거나 레슨 또는 프리셋을 B로 선택하세요.</translation>
    </message>
    <message>
        <source>B cannot be rendered.</source>
        <translation>B를 렌더링할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::CompletionList</name>
    <message>
        <source>keyword</source>
        <translation>키워드</translation>
    </message>
    <message>
        <source>type</source>
        <translation>타입</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>내장</translation>
    </message>
    <message>
        <source>function</source>
        <translation>함수</translation>
    </message>
    <message>
        <source>macro</source>
        <translation>매크로</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>자동 완성 목록</translation>
    </message>
</context>
<context>
    <name>lampwork::CourseModel</name>
    <message>
        <source>currently open</source>
        <translation>현재 열려 있음</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>has your changes</source>
        <translation>변경 내용 있음</translation>
    </message>
</context>
<context>
    <name>lampwork::DockTitleBar</name>
    <message>
        <source>Float or Dock</source>
        <translation>분리 또는 도킹</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>lampwork::DocumentFileController</name>
    <message>
        <source>Presets and shaders</source>
        <translation>프리셋과 셰이더</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>%1 contains invalid UTF-8 bytes, probably a comment in a legacy encoding. Saving replaces them with �.</source>
        <translation>%1에 잘못된 UTF-8 바이트가 있습니다. 레거시 인코딩으로 작성된 주석일 수 있습니다. 저장하면 �(으)로 바뀝니다.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 사항을 저장할까요?</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
</context>
<context>
    <name>lampwork::EditCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>주석 설정/해제(&amp;M)</translation>
    </message>
    <message>
        <source>Duplicate Lines</source>
        <translation>줄 복제</translation>
    </message>
    <message>
        <source>Move Lines Up</source>
        <translation>줄을 위로 이동</translation>
    </message>
    <message>
        <source>Move Lines Down</source>
        <translation>줄을 아래로 이동</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>찾기(&amp;F)…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>바꾸기(&amp;E)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>다음 찾기(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>이전 찾기(&amp;V)</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>줄로 이동(&amp;L)…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>정의로 이동(&amp;D)</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>뒤로 이동(&amp;B)</translation>
    </message>
    <message>
        <source>Next Problem in File</source>
        <translation>파일의 다음 문제</translation>
    </message>
    <message>
        <source>Previous Problem in File</source>
        <translation>파일의 이전 문제</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>자동 완성(&amp;O)</translation>
    </message>
    <message>
        <source>Show Parameters</source>
        <translation>매개변수 표시</translation>
    </message>
    <message>
        <source>Increase Number</source>
        <translation>숫자 늘리기</translation>
    </message>
    <message>
        <source>Decrease Number</source>
        <translation>숫자 줄이기</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>줄로 이동</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>줄 번호(1~%1):</translation>
    </message>
    <message>
        <source>Delete Lines</source>
        <translation>줄 삭제</translation>
    </message>
    <message>
        <source>E&amp;xplain Symbol</source>
        <translation>심벌 설명(&amp;X)</translation>
    </message>
    <message>
        <source>Pic&amp;k Color…</source>
        <translation>색상 선택(&amp;K)…</translation>
    </message>
    <message>
        <source>Extract &amp;into Uniform</source>
        <translation>유니폼으로 추출(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>줄(&amp;L)</translation>
    </message>
    <message>
        <source>Cur&amp;sors</source>
        <translation>커서(&amp;S)</translation>
    </message>
    <message>
        <source>Add Next Occurrence</source>
        <translation>다음 일치 항목 추가</translation>
    </message>
    <message>
        <source>Select All Occurrences</source>
        <translation>일치 항목 모두 선택</translation>
    </message>
    <message>
        <source>Add Cursor Above</source>
        <translation>위에 커서 추가</translation>
    </message>
    <message>
        <source>Add Cursor Below</source>
        <translation>아래에 커서 추가</translation>
    </message>
    <message>
        <source>Find in All Files…</source>
        <translation>모든 파일에서 찾기…</translation>
    </message>
    <message>
        <source>Replace in All Files…</source>
        <translation>모든 파일에서 바꾸기…</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>이동(&amp;G)</translation>
    </message>
    <message>
        <source>Find References</source>
        <translation>참조 찾기</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>기호로 이동(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>빠른 수정(&amp;Q)…</translation>
    </message>
    <message>
        <source>Rename Symbol…</source>
        <translation>기호 이름 바꾸기…</translation>
    </message>
    <message>
        <source>Format &amp;Document</source>
        <translation>문서 서식 정리(&amp;D)</translation>
    </message>
    <message>
        <source>Format Selection</source>
        <translation>선택 영역 서식 정리</translation>
    </message>
    <message>
        <source>C&amp;ode Assistance</source>
        <translation>코드 지원(&amp;O)</translation>
    </message>
</context>
<context>
    <name>lampwork::ExperimentController</name>
    <message>
        <source>The changes to this lesson cannot be kept. %1</source>
        <translation>이 레슨의 변경 내용을 보관할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Your earlier changes to this lesson cannot be opened. %1</source>
        <translation>이 레슨의 이전 변경 내용을 열 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Delete Them</source>
        <translation>변경 내용 삭제</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>The lesson was reset. File → Backups has your changes.</source>
        <translation>레슨을 초기화했습니다. 변경 내용은 파일 → 백업에 있습니다.</translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>초기화 취소</translation>
    </message>
    <message>
        <source>This lesson has your earlier changes.</source>
        <translation>이 레슨에는 이전에 변경한 내용이 적용되어 있습니다.</translation>
    </message>
    <message>
        <source>Reset Lesson</source>
        <translation>레슨 초기화</translation>
    </message>
    <message>
        <source>Another version, with your changes from %1, is kept.</source>
        <translation>%1에 변경한 다른 버전이 보관되어 있습니다.</translation>
    </message>
    <message>
        <source>Open That Version</source>
        <translation>그 버전 열기</translation>
    </message>
    <message>
        <source>Your changes to this lesson are open in another window. Changes made here are kept separately.</source>
        <translation>이 레슨의 변경 내용이 다른 창에 열려 있습니다. 여기서 변경한 내용은 따로 보관됩니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::FindBar</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>이 항목 바꾸기</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>모두 바꾸기</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>일치하는 항목 모두 바꾸기</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>이전 항목</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>다음 항목</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1개 찾음</translation>
    </message>
    <message>
        <source>Invalid regex</source>
        <translation>잘못된 정규식</translation>
    </message>
</context>
<context>
    <name>lampwork::FormulaRenderer</name>
    <message>
        <source>%1 [invalid formula: %2]</source>
        <translation>%1 [잘못된 수식: %2]</translation>
    </message>
</context>
<context>
    <name>lampwork::FragmentList</name>
    <message>
        <source>Fragments at the probed pixel</source>
        <translation>조사한 픽셀의 프래그먼트</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>프리미티브</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>드로우 콜</translation>
    </message>
    <message>
        <source>only the first %1 fragments are listed</source>
        <translation>처음 %1개의 프래그먼트만 표시합니다</translation>
    </message>
</context>
<context>
    <name>lampwork::FrameExportDialog</name>
    <message>
        <source>&amp;Format</source>
        <translation>형식(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>크기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>너비, 픽셀(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>높이, 픽셀(&amp;H)</translation>
    </message>
</context>
<context>
    <name>lampwork::GradingDialog</name>
    <message>
        <source>&amp;Open Report</source>
        <translation>보고서 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>The open preset is the reference.</source>
        <translation>열려 있는 프리셋이 모범 답안입니다.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>채점 중…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>취소(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Grade Again</source>
        <translation>다시 채점(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>채점(&amp;G)</translation>
    </message>
    <message>
        <source>Grade Submissions: %1</source>
        <translation>제출물 채점: %1</translation>
    </message>
    <message>
        <source>Cancelled. Any existing report is unchanged.</source>
        <translation>취소되었습니다. 기존 보고서는 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>The last grade could not be saved. Close anyway?</source>
        <translation>마지막 채점 결과를 저장하지 못했습니다. 그래도 닫을까요?</translation>
    </message>
</context>
<context>
    <name>lampwork::GradingInputForm</name>
    <message>
        <source>Archives</source>
        <translation>압축 파일</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>제출물</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>압축 파일…</translation>
    </message>
    <message>
        <source>Directory…</source>
        <translation>디렉터리…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>성적표</translation>
    </message>
    <message>
        <source>Gradebooks</source>
        <translation>성적표</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>마감</translation>
    </message>
    <message>
        <source>A bulk download, or a directory with one entry per submission</source>
        <translation>일괄 다운로드 파일, 또는 제출물마다 항목이 하나인 디렉터리</translation>
    </message>
    <message>
        <source>Optional: the course platform&apos;s CSV, to be filled in</source>
        <translation>선택 사항: 점수를 입력할 강의 플랫폼의 CSV</translation>
    </message>
    <message>
        <source>Optional, for Blackboard: YYYY-MM-DD HH:MM</source>
        <translation>선택 사항(Blackboard): YYYY-MM-DD HH:MM</translation>
    </message>
    <message>
        <source>Gradebook column</source>
        <translation>성적표 열</translation>
    </message>
    <message>
        <source>Default: next to the submissions</source>
        <translation>기본값: 제출물 디렉터리 옆</translation>
    </message>
    <message>
        <source>Choose the archive or directory that contains the submissions.</source>
        <translation>제출물이 든 압축 파일이나 디렉터리를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose the gradebook&apos;s column for this assignment.</source>
        <translation>이 과제의 성적표 열을 선택하세요.</translation>
    </message>
    <message>
        <source>Enter the due time as YYYY-MM-DD HH:MM.</source>
        <translation>마감 시각을 YYYY-MM-DD HH:MM 형식으로 입력하세요.</translation>
    </message>
</context>
<context>
    <name>lampwork::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>유니폼</translation>
    </message>
    <message>
        <source>Tessellation</source>
        <translation>테셀레이션</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>본</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>Resets all uniform overrides, default tessellation levels or poses</source>
        <translation>유니폼 오버라이드, 기본 테셀레이션 레벨 또는 포즈를 모두 초기화합니다</translation>
    </message>
    <message>
        <source>Reset pose</source>
        <translation>포즈 초기화</translation>
    </message>
    <message>
        <source>Reset tessellation levels</source>
        <translation>테셀레이션 레벨 초기화</translation>
    </message>
    <message>
        <source>no shader declares a sampler that this image can be bound to</source>
        <translation>이 이미지를 바인딩할 샘플러를 선언한 셰이더가 없습니다</translation>
    </message>
</context>
<context>
    <name>lampwork::InvocationFields</name>
    <message>
        <source>vertex</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>patch</source>
        <translation>패치</translation>
    </message>
    <message>
        <source>primitive</source>
        <translation>프리미티브</translation>
    </message>
    <message>
        <source>invocation</source>
        <translation>호출</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>인스턴스</translation>
    </message>
</context>
<context>
    <name>lampwork::LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>No lesson matches.</source>
        <translation>일치하는 레슨이 없습니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::LessonSearchField</name>
    <message>
        <source>Search lessons</source>
        <translation>레슨 검색</translation>
    </message>
</context>
<context>
    <name>lampwork::LiveView</name>
    <message>
        <source>Live view</source>
        <translation>실시간 보기</translation>
    </message>
    <message>
        <source>Drag to orbit, and scroll to zoom</source>
        <translation>드래그하여 회전하고 스크롤하여 확대/축소합니다</translation>
    </message>
</context>
<context>
    <name>lampwork::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>장면(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>검사(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>수업(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
</context>
<context>
    <name>lampwork::ManualGradeEditor</name>
    <message>
        <source>to grade</source>
        <translation>채점 필요</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>%1 점수</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>학생에게 남길 의견</translation>
    </message>
</context>
<context>
    <name>lampwork::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>This preset has no notes.</source>
        <translation>이 프리셋에는 노트가 없습니다.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
</context>
<context>
    <name>lampwork::NotificationBar</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>lampwork::OutlineView</name>
    <message>
        <source>Outline</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Go to a symbol in this file</source>
        <translation>이 파일의 기호로 이동</translation>
    </message>
</context>
<context>
    <name>lampwork::PatchDiagram</name>
    <message>
        <source>Tessellation of the probed patch</source>
        <translation>조사한 패치의 테셀레이션</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>폐기됨</translation>
    </message>
</context>
<context>
    <name>lampwork::PipelineStrip</name>
    <message>
        <source>vertex %1</source>
        <translation>정점 %1</translation>
    </message>
    <message>
        <source>patch %1, point %2</source>
        <translation>패치 %1, 점 %2</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>폐기됨</translation>
    </message>
    <message>
        <source>primitive %1</source>
        <translation>프리미티브 %1</translation>
    </message>
    <message>
        <source>Trace this invocation of the %1</source>
        <translation>%1의 이 호출을 추적합니다</translation>
    </message>
    <message>
        <source>invocation %1</source>
        <translation>호출 %1</translation>
    </message>
</context>
<context>
    <name>lampwork::ProbePanel</name>
    <message>
        <source>Position %1</source>
        <translation>위치 %1</translation>
    </message>
    <message>
        <source>Of %L1 steps the first %L2 are listed, then each line&apos;s last value.</source>
        <translation>총 %L1스텝 중 처음 %L2스텝을 표시하고, 이후로는 각 줄의 마지막 값만 표시합니다.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>이름으로 필터링</translation>
    </message>
    <message>
        <source>Click a pixel in the image</source>
        <translation>이미지에서 픽셀을 클릭하세요</translation>
    </message>
    <message>
        <source>No primitive covers this pixel</source>
        <translation>이 픽셀을 덮는 프리미티브가 없습니다</translation>
    </message>
    <message>
        <source>Color %1</source>
        <translation>색상 %1</translation>
    </message>
    <message>
        <source>The trace is truncated at %1:%2 by the driver&apos;s loop iteration limit. The outputs are those of the complete invocation.</source>
        <translation>드라이버의 루프 반복 한도 때문에 트레이스가 %1:%2에서 잘렸습니다. 출력은 전체 인보케이션의 결과입니다.</translation>
    </message>
    <message>
        <source>Showing the last successful build.</source>
        <translation>마지막으로 성공한 빌드를 표시하고 있습니다.</translation>
    </message>
    <message>
        <source>%1:%2 produced the non-finite output: %3 = %4.</source>
        <translation>유한하지 않은 출력이 %1:%2에서 발생했습니다: %3 = %4.</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>%1번 줄: %2.</translation>
    </message>
    <message>
        <source>Line %1 discards this fragment.</source>
        <translation>%1번 줄이 이 프래그먼트를 폐기합니다.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>프래그먼트</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>정점</translation>
    </message>
</context>
<context>
    <name>lampwork::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;All</source>
        <translation>모두 복사(&amp;A)</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>문제 없음</translation>
    </message>
</context>
<context>
    <name>lampwork::QuickPick</name>
    <message>
        <source>No matches</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>Type to narrow the other %1</source>
        <translation>나머지 %1개는 입력하여 좁히세요</translation>
    </message>
</context>
<context>
    <name>lampwork::RenamePopup</name>
    <message>
        <source>New name</source>
        <translation>새 이름</translation>
    </message>
    <message>
        <source>Press Enter to rename (%1 in 1 file)</source>
        <translation>Enter를 눌러 이름 바꾸기(파일 1개에서 %1개)</translation>
    </message>
    <message>
        <source>Press Enter to rename (%1 in %2 files)</source>
        <translation>Enter를 눌러 이름 바꾸기(파일 %2개에서 %1개)</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1을(를) %2(으)로 이름 바꾸기</translation>
    </message>
</context>
<context>
    <name>lampwork::ReviewPane</name>
    <message>
        <source>Grading results</source>
        <translation>채점 결과</translation>
    </message>
    <message>
        <source>Submission</source>
        <translation>제출물</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Next Ungraded</source>
        <translation>다음 미채점</translation>
    </message>
    <message>
        <source>Type the points, or + for all of them. Enter continues.</source>
        <translation>점수를 입력하세요. +는 만점, Enter는 다음입니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::SearchOptions</name>
    <message>
        <source>Match case</source>
        <translation>대소문자 구분</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>단어 단위</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>정규식</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>바꿀 내용</translation>
    </message>
</context>
<context>
    <name>lampwork::SearchPanel</name>
    <message>
        <source>declaration</source>
        <translation>선언</translation>
    </message>
    <message>
        <source>write</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>%1 in 1 file</source>
        <translation>파일 1개에서 %1개</translation>
    </message>
    <message>
        <source>%1 in %2 files</source>
        <translation>파일 %2개에서 %1개</translation>
    </message>
    <message>
        <source>%1; the first %2 are listed</source>
        <translation>%1, 처음 %2개만 표시</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>결과 없음</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>모두 바꾸기</translation>
    </message>
    <message>
        <source>Replace every match in all files</source>
        <translation>모든 파일에서 일치 항목 모두 바꾸기</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>검색 결과</translation>
    </message>
    <message>
        <source>References to %1</source>
        <translation>%1 참조</translation>
    </message>
    <message>
        <source>Invalid regex: %1</source>
        <translation>잘못된 정규식: %1</translation>
    </message>
    <message>
        <source>Replaced %1</source>
        <translation>바꿈: %1</translation>
    </message>
    <message>
        <source>Replace in All Files</source>
        <translation>모든 파일에서 바꾸기</translation>
    </message>
    <message>
        <source>Find in all files</source>
        <translation>모든 파일에서 찾기</translation>
    </message>
</context>
<context>
    <name>lampwork::SourceDiff</name>
    <message>
        <source>Source diff</source>
        <translation>소스 차이</translation>
    </message>
    <message>
        <source>The sources are identical.</source>
        <translation>소스가 동일합니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::SourceHeader</name>
    <message>
        <source>built in</source>
        <translation>내장</translation>
    </message>
    <message>
        <source>stored in the preset</source>
        <translation>프리셋에 저장됨</translation>
    </message>
    <message>
        <source>also used by %1</source>
        <translation>%1에서도 사용</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>드로우 콜</translation>
    </message>
    <message>
        <source>Edit another draw call</source>
        <translation>다른 드로우 콜 편집</translation>
    </message>
    <message>
        <source>template</source>
        <translation>템플릿</translation>
    </message>
</context>
<context>
    <name>lampwork::StageTabBar</name>
    <message>
        <source>disabled</source>
        <translation>비활성화됨</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>수정됨</translation>
    </message>
    <message>
        <source>has errors</source>
        <translation>오류 있음</translation>
    </message>
    <message>
        <source>has warnings</source>
        <translation>경고 있음</translation>
    </message>
    <message>
        <source>Vert</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>TCS</source>
        <translation>TCS</translation>
    </message>
    <message>
        <source>TES</source>
        <translation>TES</translation>
    </message>
    <message>
        <source>Geom</source>
        <translation>지오</translation>
    </message>
    <message>
        <source>Frag</source>
        <translation>프래그</translation>
    </message>
    <message>
        <source>Stages and included files</source>
        <translation>스테이지와 포함된 파일</translation>
    </message>
    <message>
        <source>Enable the %1 stage</source>
        <translation>%1 스테이지 활성화</translation>
    </message>
    <message>
        <source>Enable or disable this stage</source>
        <translation>이 스테이지 활성화/비활성화</translation>
    </message>
    <message>
        <source>Comp</source>
        <translation>컴퓨트</translation>
    </message>
</context>
<context>
    <name>lampwork::StepPanel</name>
    <message>
        <source>Call stack</source>
        <translation>호출 스택</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>조사식</translation>
    </message>
    <message>
        <source>Call stack and watches</source>
        <translation>호출 스택과 조사식</translation>
    </message>
    <message>
        <source>click to add</source>
        <translation>클릭하여 추가</translation>
    </message>
</context>
<context>
    <name>lampwork::StudentTaskPanel</name>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>과제</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>답안 확인</translation>
    </message>
    <message>
        <source>Check is advisory. Grading uses more views and the teacher&apos;s driver.</source>
        <translation>답안 확인은 참고용입니다. 채점에는 더 많은 시점과 교사의 드라이버가 사용됩니다.</translation>
    </message>
    <message>
        <source>Task description and check result</source>
        <translation>과제 설명과 확인 결과</translation>
    </message>
    <message>
        <source>Cannot check: %1</source>
        <translation>확인할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The code has changed since this check.</source>
        <translation>확인한 뒤 코드가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>✓ Your images match the expected images.</source>
        <translation>✓ 이미지가 기대 이미지와 일치합니다.</translation>
    </message>
    <message>
        <source>Remaining: %1.</source>
        <translation>남은 과제: %1.</translation>
    </message>
    <message>
        <source>✗ Cannot render. Line %1: %2</source>
        <translation>✗ 렌더링할 수 없습니다. %1번 줄: %2</translation>
    </message>
    <message>
        <source>✗ Cannot render: %1</source>
        <translation>✗ 렌더링할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>? Inconclusive: %1.</source>
        <translation>? 판정 불가: %1.</translation>
    </message>
    <message>
        <source>≠ Mismatch: %1.</source>
        <translation>≠ 불일치: %1.</translation>
    </message>
    <message>
        <source>This task also needs: %1.</source>
        <translation>이 과제에 함께 필요한 과제: %1.</translation>
    </message>
    <message>
        <source>%1 (points: %2)</source>
        <translation>%1 (배점: %2)</translation>
    </message>
    <message>
        <source>Hint %1: %2</source>
        <translation>힌트 %1: %2</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>기대 이미지 %1</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>실제 이미지</translation>
    </message>
    <message>
        <source>✓ No difference</source>
        <translation>✓ 차이 없음</translation>
    </message>
    <message>
        <source>≠ Difference</source>
        <translation>≠ 차이</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>✓ Every check and test holds.</source>
        <translation>✓ 모든 조건과 테스트를 만족합니다.</translation>
    </message>
    <message>
        <source>≠ Line %1: %2</source>
        <translation>≠ %1번째 줄: %2</translation>
    </message>
</context>
<context>
    <name>lampwork::SubmissionView</name>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>기대 이미지 %1</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>제출 이미지</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
</context>
<context>
    <name>lampwork::TeacherTaskPanel</name>
    <message>
        <source>To create an exercise, select the lines of a working shader that students should write, and mark them as a task. Students get starter code in their place, and the expected images.</source>
        <translation>실습을 만들려면 동작하는 셰이더에서 학생이 작성할 줄을 선택해 과제로 지정하세요. 학생은 그 줄 대신 시작 코드와 기대 이미지를 받습니다.</translation>
    </message>
    <message>
        <source>Mark Lines…</source>
        <translation>줄 지정…</translation>
    </message>
    <message>
        <source>Export for Students…</source>
        <translation>학생용으로 내보내기…</translation>
    </message>
    <message>
        <source>Grade…</source>
        <translation>채점…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>과제</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>배점</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Task name</source>
        <translation>과제 이름</translation>
    </message>
    <message>
        <source>Grading mode</source>
        <translation>채점 방식</translation>
    </message>
    <message>
        <source>One per line, from general to specific</source>
        <translation>한 줄에 하나씩, 일반적인 것부터 구체적인 것 순으로</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>Conditions at the region&apos;s end, one per line, as in
unit length: abs(length(N) - 1.0) &lt; 0.001</source>
        <translation>영역 끝에서 만족해야 하는 조건을 한 줄에 하나씩. 예:
unit length: abs(length(N) - 1.0) &lt; 0.001</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Expressions that must have the solution&apos;s value, one per line, as in
wrapLight(-0.5)</source>
        <translation>풀이와 값이 같아야 하는 식을 한 줄에 하나씩. 예:
wrapLight(-0.5)</translation>
    </message>
    <message>
        <source>Free constants</source>
        <translation>자유 상수</translation>
    </message>
    <message>
        <source>Float uniforms whose value students choose, one per line, as in
shininess: 8, 128</source>
        <translation>학생이 값을 정하는 float 유니폼을 한 줄에 하나씩. 예:
shininess: 8, 128</translation>
    </message>
</context>
<context>
    <name>lampwork::TextureCanvas</name>
    <message>
        <source>Texture image</source>
        <translation>텍스처 이미지</translation>
    </message>
    <message>
        <source>This scene has no sampler and no render target.</source>
        <translation>이 장면에는 샘플러와 렌더 타깃이 없습니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::TextureViewModel</name>
    <message>
        <source>The frame has an error, so the textures are not updated.</source>
        <translation>프레임에 오류가 있어 텍스처가 갱신되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::TextureViewer</name>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Texel</source>
        <translation>텍셀</translation>
    </message>
    <message>
        <source>Texture size and format</source>
        <translation>텍스처 크기와 포맷</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>%1 채널</translation>
    </message>
    <message>
        <source>Show or hide this channel. With Shift, show it alone.</source>
        <translation>이 채널을 표시하거나 숨깁니다. Shift를 누르면 이 채널만 표시합니다.</translation>
    </message>
    <message>
        <source>Mip level</source>
        <translation>밉 레벨</translation>
    </message>
    <message>
        <source>Mip</source>
        <translation>밉</translation>
    </message>
    <message>
        <source>Cube map face</source>
        <translation>큐브 맵 면</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>%1 면</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Layer slider</source>
        <translation>레이어 슬라이더</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Switch between the whole texture and one pixel per texel</source>
        <translation>텍스처 전체 보기와 텍셀당 1픽셀 보기를 전환</translation>
    </message>
    <message>
        <source>Point at a texel to read it.</source>
        <translation>텍셀을 가리키면 값을 읽습니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>되감기</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>no clip</source>
        <translation>클립 없음</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Select clip</source>
        <translation>클립 선택</translation>
    </message>
    <message>
        <source>Toggle looping</source>
        <translation>반복 재생 전환</translation>
    </message>
</context>
<context>
    <name>lampwork::Tr</name>
    <message>
        <source>compile and link</source>
        <translation>컴파일하고 링크합니다</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>옵션:</translation>
    </message>
    <message>
        <source>Lampwork, a shader workbench.</source>
        <translation>Lampwork, 셰이더 작업대.</translation>
    </message>
    <message>
        <source>Usage: lampwork [COMMAND] …</source>
        <translation>사용법: lampwork [COMMAND] …</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>창을 엽니다</translation>
    </message>
    <message>
        <source>Try `lampwork --help`.</source>
        <translation>`lampwork --help`를 실행해 보세요.</translation>
    </message>
    <message>
        <source>Usage: lampwork %1 %2</source>
        <translation>사용법: lampwork %1 %2</translation>
    </message>
    <message>
        <source>graded %1 of %2</source>
        <translation>%2개 중 %1개 채점 완료</translation>
    </message>
    <message>
        <source>WxH, each from 1 to %1</source>
        <translation>WxH, 각각 1~%1</translation>
    </message>
    <message>
        <source>a number of seconds</source>
        <translation>시간(초)</translation>
    </message>
    <message>
        <source>Export for Students</source>
        <translation>학생용으로 내보내기</translation>
    </message>
    <message>
        <source>Export as One File</source>
        <translation>파일 하나로 내보내기</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>task %1</source>
        <translation>과제 %1</translation>
    </message>
    <message>
        <source>Mark Lines as a Task</source>
        <translation>줄을 과제로 지정</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>과제</translation>
    </message>
    <message>
        <source>Export as &amp;One File…</source>
        <translation>파일 하나로 내보내기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Check My Work</source>
        <translation>내 답안 확인(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mark Lines as a Task…</source>
        <translation>줄을 과제로 지정(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Export for Students…</source>
        <translation>학생용으로 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>비교(&amp;C)</translation>
    </message>
    <message>
        <source>With a P&amp;reset or Shaders…</source>
        <translation>프리셋 또는 셰이더와 비교(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Stop Comparing</source>
        <translation>비교 끝내기(&amp;S)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>비교 대상 선택</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>내 내용 유지</translation>
    </message>
    <message>
        <source>Save Mine As…</source>
        <translation>내 내용을 다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>문제 (%1)</translation>
    </message>
    <message>
        <source>Go to First Problem</source>
        <translation>첫 번째 문제로 이동</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>코드(&amp;C)</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>최근 파일 없음</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>새 창(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>표시(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>광원(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Control Points</source>
        <translation>제어점(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Vertices of a Tessellated Mesh</source>
        <translation>테셀레이션된 메시의 정점(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Normals</source>
        <translation>법선(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tangents and Bitangents</source>
        <translation>접선과 종접선(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>스켈레톤</translation>
    </message>
    <message>
        <source>&amp;Weights of the Selected Bone</source>
        <translation>선택한 본의 가중치(&amp;W)</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>궤도 회전</translation>
    </message>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>드래그 또는 방향키</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>화면 이동</translation>
    </message>
    <message>
        <source>Shift-drag, right drag, or Shift and the arrow keys</source>
        <translation>Shift+드래그, 오른쪽 버튼 드래그 또는 Shift+방향키</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Scroll, or + and −</source>
        <translation>스크롤 또는 +와 −</translation>
    </message>
    <message>
        <source>Probe a pixel</source>
        <translation>픽셀 조사</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>About Lampwork</source>
        <translation>Lampwork 정보</translation>
    </message>
    <message>
        <source>Lampwork is free software under the GNU General Public License, version 3.</source>
        <translation>Lampwork는 GNU 일반 공중 사용 허가서(GPL) 버전 3을 따르는 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>&amp;About Lampwork</source>
        <translation>Lampwork 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>&amp;Reset All Values</source>
        <translation>모든 값 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>발표(&amp;R)</translation>
    </message>
    <message>
        <source>Next Snapshot</source>
        <translation>다음 스냅숏</translation>
    </message>
    <message>
        <source>Previous Snapshot</source>
        <translation>이전 스냅숏</translation>
    </message>
    <message>
        <source>&amp;Snapshots</source>
        <translation>스냅숏(&amp;S)</translation>
    </message>
    <message>
        <source>F11 ends the presentation. F7 and F8 change the lesson, and F10 the snapshot.</source>
        <translation>F11은 발표를 끝냅니다. F7과 F8은 레슨을, F10은 스냅숏을 바꿉니다.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2/%3)</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>프로브</translation>
    </message>
    <message>
        <source>&amp;Probe</source>
        <translation>프로브(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lighting Diagram</source>
        <translation>조명 다이어그램(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mark NaN and Infinity</source>
        <translation>NaN과 무한대 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Probe a &amp;NaN or Infinity</source>
        <translation>NaN 또는 무한대 조사(&amp;N)</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>소요 시간</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;wind</source>
        <translation>되감기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Frame All</source>
        <translation>전체 보기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>와이어프레임(&amp;W)</translation>
    </message>
    <message>
        <source>Outline the primitives that reach the rasterizer</source>
        <translation>래스터라이저에 도달하는 프리미티브의 윤곽선을 표시합니다</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>밝은 테마(&amp;L)</translation>
    </message>
    <message>
        <source>Pose %1</source>
        <translation>%1 포즈 변경</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>반경 %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>지오메트리</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>프래그먼트</translation>
    </message>
    <message>
        <source>cannot include &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; 파일을 포함할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>grading was cancelled</source>
        <translation>채점이 취소되었습니다</translation>
    </message>
    <message>
        <source>there is no task: mark a region with // @task(NAME) and // @end</source>
        <translation>과제가 없습니다. // @task(NAME)과 // @end로 영역을 지정하세요</translation>
    </message>
    <message>
        <source>the wireframe differs</source>
        <translation>와이어프레임이 다릅니다</translation>
    </message>
    <message>
        <source>%1 in %2 of %3 views</source>
        <translation>%1(시점 %3개 중 %2개)</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Submission</source>
        <translation>제출물</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Score %1 of 1</source>
        <translation>점수 %1 / 1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the task &quot;%1&quot; has no region: mark one with // @task(%1) and // @end</source>
        <translation>&quot;%1&quot; 과제에 영역이 없습니다. // @task(%1) 줄과 // @end 줄로 지정하세요</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>일반 파일이 아닙니다</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is HLSL; in GLSL write %2</source>
        <translation>&apos;%1&apos;은(는) HLSL 표현입니다. GLSL에서는 %2을(를) 쓰세요</translation>
    </message>
    <message>
        <source>did you mean &apos;%1&apos;?</source>
        <translation>&apos;%1&apos;의 오타인가요?</translation>
    </message>
    <message>
        <source>a semicolon seems to be missing at the end of line %1</source>
        <translation>%1번 줄 끝에 세미콜론이 빠진 것 같습니다</translation>
    </message>
    <message>
        <source>a semicolon, comma or operator seems to be missing before &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 앞에 세미콜론, 쉼표 또는 연산자가 빠진 것 같습니다</translation>
    </message>
    <message>
        <source>%1; convert it with %2(value)</source>
        <translation>%1. %2(value)로 변환하세요</translation>
    </message>
    <message>
        <source>%1; use mod() for floats</source>
        <translation>%1. float에는 mod()를 쓰세요</translation>
    </message>
    <message>
        <source>#%1 cannot follow #else</source>
        <translation>#else 뒤에는 #%1 지시문이 올 수 없습니다</translation>
    </message>
    <message>
        <source>the %1 reads &apos;%2&apos;, but the %3 has no output of that name</source>
        <translation>%1에서 &apos;%2&apos;을(를) 읽지만 %3에는 그런 이름의 출력이 없습니다</translation>
    </message>
    <message>
        <source>the %1 has no output &apos;%2&apos;, which the %3 reads</source>
        <translation>%3에서 읽는 &apos;%2&apos; 출력이 %1에 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 in the %3, but %4 in the %5</source>
        <translation>&apos;%1&apos;의 타입이 %3에서는 %2이지만 %5에서는 %4입니다</translation>
    </message>
    <message>
        <source>the arguments of the macro &apos;%1&apos; have no closing &apos;)&apos;</source>
        <translation>&apos;%1&apos; 매크로의 인수에 닫는 &apos;)&apos;가 없습니다</translation>
    </message>
    <message>
        <source>the macro &apos;%1&apos; takes %2 argument(s), but is given %3</source>
        <translation>&apos;%1&apos; 매크로는 인수 %2개를 받지만 %3개가 주어졌습니다</translation>
    </message>
    <message>
        <source>this comment has no closing */</source>
        <translation>이 주석에 닫는 */가 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; includes itself, directly or through another file</source>
        <translation>&apos;%1&apos; 파일이 직접 또는 다른 파일을 거쳐 자신을 포함합니다</translation>
    </message>
    <message>
        <source>the %1 is empty: it needs a main function</source>
        <translation>%1가 비어 있습니다. main 함수가 필요합니다</translation>
    </message>
    <message>
        <source>the %1 has no main function</source>
        <translation>%1에 main 함수가 없습니다</translation>
    </message>
    <message>
        <source>the curly quote %1 is not allowed outside a comment</source>
        <translation>둥근 따옴표 %1은(는) 주석 밖에서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the typographic minus or dash %1 is not allowed in code; type - instead</source>
        <translation>조판용 빼기 기호나 대시 %1은(는) 코드에 쓸 수 없습니다. 대신 -를 입력하세요</translation>
    </message>
    <message>
        <source>the multiplication sign %1 is not allowed in code; type * instead</source>
        <translation>곱셈 기호 %1은(는) 코드에 쓸 수 없습니다. 대신 *를 입력하세요</translation>
    </message>
    <message>
        <source>the character %1 is not allowed outside a comment</source>
        <translation>%1 문자는 주석 밖에서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>the model has %1 triangles, over the limit of %2</source>
        <translation>모델의 삼각형이 %1개로 한도 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>the model has %1 bones, over the limit of %2</source>
        <translation>모델의 본이 %1개로 한도 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>%1 (image %2)</source>
        <translation>%1 (이미지 %2)</translation>
    </message>
    <message>
        <source>the model&apos;s texture %1 is missing</source>
        <translation>모델의 텍스처 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>cannot start the importer, %1</source>
        <translation>임포터(%1)를 시작할 수 없습니다</translation>
    </message>
    <message>
        <source>cannot start the renderer, %1</source>
        <translation>렌더러(%1)를 시작할 수 없습니다</translation>
    </message>
    <message>
        <source>the driver crashed</source>
        <translation>드라이버가 비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>there is no lesson &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>&quot;%1&quot; 레슨이 없습니다. &quot;%2&quot;의 오타인가요?</translation>
    </message>
    <message>
        <source>the file %1</source>
        <translation>파일의 최상위 %1</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>값은 true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>값은 숫자여야 합니다</translation>
    </message>
    <message>
        <source>must be a string</source>
        <translation>값은 문자열이어야 합니다</translation>
    </message>
    <message>
        <source>is &quot;%1&quot;, but must be one of %2</source>
        <translation>값이 &quot;%1&quot;이지만 %2 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>must be one of %1</source>
        <translation>값은 %1 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>is not a known key; it is kept but has no effect</source>
        <translation>항목은 알 수 없는 키입니다. 유지되지만 효과는 없습니다</translation>
    </message>
    <message>
        <source>is not a known key; did you mean &quot;%1&quot;?</source>
        <translation>항목은 알 수 없는 키입니다. &quot;%1&quot;의 오타인가요?</translation>
    </message>
    <message>
        <source>there are two files for the %1: this one and %2</source>
        <translation>%1 파일이 두 개입니다: 이 파일과 %2</translation>
    </message>
    <message>
        <source>is missing: a preset starts with &quot;format&quot;: %1</source>
        <translation>항목이 없습니다. 프리셋은 &quot;format&quot;: %1(으)로 시작합니다</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>값은 %1이어야 합니다</translation>
    </message>
    <message>
        <source>must be a relative path that stays within the preset</source>
        <translation>값은 프리셋을 벗어나지 않는 상대 경로여야 합니다</translation>
    </message>
    <message>
        <source>must have either &quot;file&quot; or &quot;source&quot;</source>
        <translation>항목에는 &quot;file&quot;과 &quot;source&quot; 중 하나가 있어야 합니다</translation>
    </message>
    <message>
        <source>must have only one of &quot;shape&quot;, &quot;file&quot; and &quot;points&quot;</source>
        <translation>항목에는 &quot;shape&quot;, &quot;file&quot;, &quot;points&quot; 중 하나만 있어야 합니다</translation>
    </message>
    <message>
        <source>this region has no // @end before the next one starts</source>
        <translation>다음 영역이 시작되기 전에 이 영역의 // @end가 없습니다</translation>
    </message>
    <message>
        <source>this region has no // @end</source>
        <translation>이 영역에 // @end가 없습니다</translation>
    </message>
    <message>
        <source>these lines overlap a region of the task &quot;%1&quot;</source>
        <translation>이 줄들은 &quot;%1&quot; 과제의 영역과 겹칩니다</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 보기</translation>
    </message>
    <message>
        <source>light position</source>
        <translation>광원 위치</translation>
    </message>
    <message>
        <source>1 / light radius</source>
        <translation>1 / 광원 반경</translation>
    </message>
    <message>
        <source>light position, 1 / radius</source>
        <translation>광원 위치, 1 / 반경</translation>
    </message>
    <message>
        <source>ambient light</source>
        <translation>주변광</translation>
    </message>
    <message>
        <source>light directions</source>
        <translation>광원 방향</translation>
    </message>
    <message>
        <source>mouse position</source>
        <translation>마우스 위치</translation>
    </message>
    <message>
        <source>mouse drag</source>
        <translation>마우스 드래그</translation>
    </message>
    <message>
        <source>texture sizes</source>
        <translation>텍스처 크기</translation>
    </message>
    <message>
        <source>while compiling this program, %1</source>
        <translation>이 프로그램을 컴파일하는 중 %1</translation>
    </message>
    <message>
        <source>there is not enough memory for the meshes and textures</source>
        <translation>메시와 텍스처에 필요한 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>%1에서: %2</translation>
    </message>
    <message>
        <source>model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>world</source>
        <translation>월드</translation>
    </message>
    <message>
        <source>view</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>light view</source>
        <translation>광원 뷰</translation>
    </message>
    <message>
        <source>light clip</source>
        <translation>광원 클립</translation>
    </message>
    <message>
        <source>%1 is not an array</source>
        <translation>%1은(는) 배열이 아닙니다</translation>
    </message>
    <message>
        <source>model space</source>
        <translation>모델 공간</translation>
    </message>
    <message>
        <source>world space</source>
        <translation>월드 공간</translation>
    </message>
    <message>
        <source>view space</source>
        <translation>뷰 공간</translation>
    </message>
    <message>
        <source>tangent space</source>
        <translation>접선 공간</translation>
    </message>
    <message>
        <source>1 pixel is NaN</source>
        <translation>픽셀 1개가 NaN</translation>
    </message>
    <message>
        <source>%1 pixels are NaN</source>
        <translation>픽셀 %1개가 NaN</translation>
    </message>
    <message>
        <source>1 pixel is infinite</source>
        <translation>픽셀 1개가 무한대</translation>
    </message>
    <message>
        <source>%1 pixels are infinite</source>
        <translation>픽셀 %1개가 무한대</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>while probing, %1</source>
        <translation>조사하는 중 %1</translation>
    </message>
    <message>
        <source>no usable OpenGL: the EGL library is not installed</source>
        <translation>OpenGL을 사용할 수 없습니다. EGL 라이브러리가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>the driver ran out of memory</source>
        <translation>드라이버의 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the image is %1x%2 pixels, but its mip level must be %3x%4</source>
        <translation>이미지가 %1x%2픽셀이지만 해당 밉 레벨은 %3x%4픽셀이어야 합니다</translation>
    </message>
    <message>
        <source>the image is %1x%2 pixels, but each face must be %3x%4</source>
        <translation>이미지가 %1x%2픽셀이지만 각 면은 %3x%4픽셀이어야 합니다</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>⚠ outside: %1</source>
        <translation>⚠ 디렉터리 밖: %1</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 내보내기</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>✓ pass</source>
        <translation>✓ 통과</translation>
    </message>
    <message>
        <source>? review</source>
        <translation>? 검토</translation>
    </message>
    <message>
        <source>≠ differs</source>
        <translation>≠ 다름</translation>
    </message>
    <message>
        <source>✗ error</source>
        <translation>✗ 오류</translation>
    </message>
    <message>
        <source>Change Task</source>
        <translation>과제 변경</translation>
    </message>
    <message>
        <source>Rename Task</source>
        <translation>과제 이름 바꾸기</translation>
    </message>
    <message>
        <source>Remove Task</source>
        <translation>과제 제거</translation>
    </message>
    <message>
        <source>main</source>
        <translation>메인</translation>
    </message>
    <message>
        <source>copy of %1</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>%1과(와) 같음</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Directional light 0</source>
        <translation>방향광 0</translation>
    </message>
    <message>
        <source>Test and write</source>
        <translation>테스트 및 쓰기</translation>
    </message>
    <message>
        <source>Test only</source>
        <translation>테스트만</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Cull</source>
        <translation>컬링</translation>
    </message>
    <message>
        <source>Back faces</source>
        <translation>뒷면</translation>
    </message>
    <message>
        <source>Front faces</source>
        <translation>앞면</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>블렌딩</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>셰이더</translation>
    </message>
    <message>
        <source>has an error</source>
        <translation>오류 있음</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>%1&apos;s depth</source>
        <translation>%1 깊이</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>하늘</translation>
    </message>
    <message>
        <source>post effect</source>
        <translation>후처리 효과</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>강도</translation>
    </message>
    <message>
        <source>Hex code</source>
        <translation>16진수 코드</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16진수</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>선</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>선분</translation>
    </message>
    <message>
        <source>inner[0]</source>
        <translation>inner[0]</translation>
    </message>
    <message>
        <source>inner[0] ↔</source>
        <translation>inner[0] ↔</translation>
    </message>
    <message>
        <source>inner[1] ↕</source>
        <translation>inner[1] ↕</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>슬라이더</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Meshes (%1)</source>
        <translation>메시 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>computed from the pose</source>
        <translation>포즈에서 계산</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>본</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Light position</source>
        <translation>광원 위치</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>Light radius</source>
        <translation>광원 반경</translation>
    </message>
    <message>
        <source>control points</source>
        <translation>제어점</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>메시</translation>
    </message>
    <message>
        <source>%L1 triangles</source>
        <translation>삼각형 %L1개</translation>
    </message>
    <message>
        <source>%L1 vertices.</source>
        <translation>정점 %L1개.</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>세밀도</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>needs tessellation</source>
        <translation>테셀레이션 필요</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>점 %1</translation>
    </message>
    <message>
        <source>Subdivision</source>
        <translation>세분화</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>제어점</translation>
    </message>
    <message>
        <source>Bind to</source>
        <translation>바인딩 대상</translation>
    </message>
    <message>
        <source>Bind %1</source>
        <translation>%1 바인딩</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 초기화</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>미사용</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Linear with mipmaps</source>
        <translation>선형(밉맵)</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>선형</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>최근접</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>래핑</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>v = 0 is the top</source>
        <translation>v = 0이 위쪽</translation>
    </message>
    <message>
        <source>sRGB</source>
        <translation>sRGB</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>요(Yaw)</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>피치(Pitch)</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>시야각</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translation>주변광</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Shared with %1.</source>
        <translation>%1과(와) 공유합니다.</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>점광원</translation>
    </message>
    <message>
        <source>Directional lights</source>
        <translation>방향광</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>1 patch</source>
        <translation>패치 1개</translation>
    </message>
    <message>
        <source>%L1 patches</source>
        <translation>패치 %L1개</translation>
    </message>
    <message>
        <source>%L1 primitives</source>
        <translation>프리미티브 %L1개</translation>
    </message>
    <message>
        <source>%L1 points</source>
        <translation>점 %L1개</translation>
    </message>
    <message>
        <source>%L1 segments</source>
        <translation>선분 %L1개</translation>
    </message>
    <message>
        <source>%L1 triangle</source>
        <translation>삼각형 %L1개</translation>
    </message>
    <message>
        <source>%1 · %2 px each</source>
        <translation>%1 · 개당 %2 px</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Default levels</source>
        <translation>기본 레벨</translation>
    </message>
    <message>
        <source>Domain diagram</source>
        <translation>도메인 다이어그램</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>패치 크기</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>도메인</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Winding</source>
        <translation>와인딩 순서</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>배점</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>패치</translation>
    </message>
    <message>
        <source>%1, in %2 space</source>
        <translation>%1, %2 공간</translation>
    </message>
    <message>
        <source>Show in presentations</source>
        <translation>발표에 표시</translation>
    </message>
    <message>
        <source>Copy as GLSL</source>
        <translation>GLSL로 복사</translation>
    </message>
    <message>
        <source>position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>법선</translation>
    </message>
    <message>
        <source>texture coordinates</source>
        <translation>텍스처 좌표</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>접선</translation>
    </message>
    <message>
        <source>bitangent</source>
        <translation>종접선</translation>
    </message>
    <message>
        <source>bone indices</source>
        <translation>본 인덱스</translation>
    </message>
    <message>
        <source>bone weights</source>
        <translation>본 가중치</translation>
    </message>
    <message>
        <source>not declared</source>
        <translation>선언 안 됨</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>광원</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Declare a uniform, and its control appears here:
uniform float gain = 1.0; // @range(0, 4)</source>
        <translation>유니폼을 선언하면 여기에 컨트롤이 나타납니다:
uniform float gain = 1.0; // @range(0, 4)</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>%1 메뉴</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Reset all values</source>
        <translation>모든 값 초기화</translation>
    </message>
    <message>
        <source>x, y from %1 to %2 as red, green</source>
        <translation>x, y(%1~%2)를 빨강, 초록으로 표시</translation>
    </message>
    <message>
        <source>x, y, z from %1 to %2 as red, green, blue</source>
        <translation>x, y, z(%1~%2)를 빨강, 초록, 파랑으로 표시</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 기준</translation>
    </message>
    <message>
        <source>%1 (last)</source>
        <translation>%1 (마지막)</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>다음 레슨(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>이전 레슨(&amp;P)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>언어(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes when Lampwork next starts.</source>
        <translation>언어는 Lampwork를 다시 시작하면 바뀝니다.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>숫자 바꾸기</translation>
    </message>
    <message>
        <source>Ctrl-drag it; Shift for finer steps</source>
        <translation>Ctrl을 누른 채 드래그, Shift로 미세 조정</translation>
    </message>
    <message>
        <source>Ctrl-click</source>
        <translation>Ctrl+클릭</translation>
    </message>
    <message>
        <source>Build %1 ms   ·   Frame %2 ms   ·   Primitives %3</source>
        <translation>빌드 %1 ms   ·   프레임 %2 ms   ·   프리미티브 %3개</translation>
    </message>
    <message>
        <source>%1 pass</source>
        <translation>통과 %1</translation>
    </message>
    <message>
        <source>%1 review</source>
        <translation>검토 %1</translation>
    </message>
    <message>
        <source>%1 differs</source>
        <translation>다름 %1</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>오류 %1</translation>
    </message>
    <message>
        <source>model</source>
        <comment>the name of a draw</comment>
        <translation>모델</translation>
    </message>
    <message>
        <source>Depth</source>
        <comment>what a target holds</comment>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>blend mode</comment>
        <translation>끔</translation>
    </message>
    <message>
        <source>print version and driver information</source>
        <translation>버전과 드라이버 정보를 출력합니다</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 invalid input, 2 usage error.</source>
        <translation>종료 상태: 0 성공, 1 잘못된 입력, 2 사용법 오류.</translation>
    </message>
    <message>
        <source>print the result or the errors as one JSON object</source>
        <translation>결과 또는 오류를 JSON 객체 하나로 출력합니다</translation>
    </message>
    <message>
        <source>missing argument: lampwork %1 %2</source>
        <translation>인수가 없습니다: lampwork %1 %2</translation>
    </message>
    <message>
        <source>grade requires -o DIRECTORY</source>
        <translation>grade에는 -o DIRECTORY가 필요합니다</translation>
    </message>
    <message>
        <source>--patience expects a number of seconds, at most 3600</source>
        <translation>--patience에는 3600 이하의 시간(초)을 지정해야 합니다</translation>
    </message>
    <message>
        <source>output directory of the report</source>
        <translation>보고서의 출력 디렉터리</translation>
    </message>
    <message>
        <source>render timeout per submission, 4 by default</source>
        <translation>제출물당 렌더링 제한 시간, 기본값 4</translation>
    </message>
    <message>
        <source>grade submissions against a reference</source>
        <translation>제출물을 모범 답안과 비교해 채점합니다</translation>
    </message>
    <message>
        <source>list takes no arguments</source>
        <translation>list는 인수를 받지 않습니다</translation>
    </message>
    <message>
        <source>print the id and title of each lesson</source>
        <translation>각 레슨의 ID와 제목을 출력합니다</translation>
    </message>
    <message>
        <source>this file contains the task solutions; use --exercise to create the student copy</source>
        <translation>이 파일에는 과제 풀이가 들어 있습니다. 학생용 사본을 만들려면 --exercise를 사용하세요</translation>
    </message>
    <message>
        <source>pack requires -o FILE.lamp</source>
        <translation>pack에는 -o FILE.lamp가 필요합니다</translation>
    </message>
    <message>
        <source>this file is outside the preset&apos;s directory; add --outside to pack it</source>
        <translation>이 파일은 프리셋 디렉터리 밖에 있습니다. 패키징하려면 --outside를 추가하세요</translation>
    </message>
    <message>
        <source>remove it, or add --allow-solution-text to include it</source>
        <translation>제거하거나, 포함하려면 --allow-solution-text를 추가하세요</translation>
    </message>
    <message>
        <source>output file</source>
        <translation>출력 파일</translation>
    </message>
    <message>
        <source>include files outside the preset&apos;s directory</source>
        <translation>프리셋 디렉터리 밖의 파일을 포함합니다</translation>
    </message>
    <message>
        <source>create the student copy, with starter code and expected images</source>
        <translation>시작 코드와 기대 이미지가 든 학생용 사본을 만듭니다</translation>
    </message>
    <message>
        <source>with --exercise, allow text that repeats a solution outside its region</source>
        <translation>--exercise와 함께 사용하며, 영역 밖에서 풀이와 중복되는 텍스트를 허용합니다</translation>
    </message>
    <message>
        <source>pack a preset and its dependencies into one file</source>
        <translation>프리셋과 의존 파일을 파일 하나로 패키징합니다</translation>
    </message>
    <message>
        <source>color: %1</source>
        <translation>색상: %1</translation>
    </message>
    <message>
        <source>the trace is truncated after %1 steps by the driver&apos;s loop iteration limit; the outputs are those of the complete invocation</source>
        <translation>드라이버의 루프 반복 한도 때문에 트레이스가 %1스텝 뒤에서 잘렸습니다. 출력은 전체 인보케이션의 결과입니다</translation>
    </message>
    <message>
        <source>the invocation has %1 steps: after the first %2, only the last value of each assignment is listed</source>
        <translation>인보케이션은 총 %1스텝입니다. 처음 %2스텝 이후로는 각 대입의 마지막 값만 표시합니다</translation>
    </message>
    <message>
        <source>pixel %1,%2 is outside the %3x%4 image</source>
        <translation>픽셀 %1,%2은(는) %3x%4 이미지의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>there is no draw call &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 드로우 콜이 없습니다</translation>
    </message>
    <message>
        <source>no primitive covers this pixel</source>
        <translation>이 픽셀을 덮는 프리미티브가 없습니다</translation>
    </message>
    <message>
        <source>pixel coordinates, with the origin at the top left</source>
        <translation>픽셀 좌표, 원점은 왼쪽 위</translation>
    </message>
    <message>
        <source>zero-based index of a mesh vertex, instead of a pixel</source>
        <translation>픽셀 대신 조사할 메시 정점의 인덱스(0부터)</translation>
    </message>
    <message>
        <source>--frames and --fps must be greater than 0</source>
        <translation>--frames와 --fps는 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>rendering, %1 %</source>
        <translation>렌더링 중, %1 %</translation>
    </message>
    <message>
        <source>number of frames to render, 1 by default</source>
        <translation>렌더링할 프레임 수, 기본값 1</translation>
    </message>
    <message>
        <source>frames per second, 30 by default</source>
        <translation>초당 프레임 수, 기본값 30</translation>
    </message>
    <message>
        <source>render an image or an animation</source>
        <translation>이미지 또는 애니메이션을 렌더링합니다</translation>
    </message>
    <message>
        <source>--%1 expects %2, not &quot;%3&quot;</source>
        <translation>--%1에는 &quot;%3&quot;이(가) 아니라 %2을(를) 지정해야 합니다</translation>
    </message>
    <message>
        <source>there is no %1; available shapes: %2</source>
        <translation>%1이(가) 없습니다. 사용 가능한 도형: %2</translation>
    </message>
    <message>
        <source>image size, 800x600 by default</source>
        <translation>이미지 크기, 기본값 800x600</translation>
    </message>
    <message>
        <source>shader and animation time</source>
        <translation>셰이더와 애니메이션의 시간</translation>
    </message>
    <message>
        <source>mesh to render: a model file or shape:NAME</source>
        <translation>렌더링할 메시: 모델 파일 또는 shape:NAME</translation>
    </message>
    <message>
        <source>MSAA sample count, 4 by default; 1 disables multisampling</source>
        <translation>MSAA 샘플 수, 기본값 4. 1이면 멀티샘플링을 끕니다</translation>
    </message>
    <message>
        <source>a positive integer</source>
        <translation>양의 정수</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Backup contents</source>
        <translation>백업 내용</translation>
    </message>
    <message>
        <source>No backups. A backup is created when a conflict, a reload or Discard replaces a version.</source>
        <translation>백업이 없습니다. 충돌, 다시 불러오기 또는 변경 사항 버리기로 버전이 교체되면 백업이 만들어집니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>사본 저장…</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>디렉터리</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>사본 저장</translation>
    </message>
    <message>
        <source>Compare the current image (A) with another (B)</source>
        <translation>현재 이미지(A)를 다른 이미지(B)와 비교합니다</translation>
    </message>
    <message>
        <source>Ca&amp;pture Current State as B</source>
        <translation>현재 상태를 B로 캡처(&amp;P)</translation>
    </message>
    <message>
        <source>B cannot be rendered: %1</source>
        <translation>B를 렌더링할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>captured at %1</source>
        <translation>%1에 캡처</translation>
    </message>
    <message>
        <source>Load from Disk</source>
        <translation>디스크에서 불러오기</translation>
    </message>
    <message>
        <source>The other version is kept under File → Backups.</source>
        <translation>다른 버전은 파일 → 백업에 보관됩니다.</translation>
    </message>
    <message>
        <source>This window still has the previous contents of %1. Save writes them to disk again.</source>
        <translation>이 창에는 %1의 이전 내용이 남아 있습니다. 저장하면 디스크에 다시 기록됩니다.</translation>
    </message>
    <message>
        <source>%1 changed on disk and was reloaded. The previous version is kept under File → Backups.</source>
        <translation>%1이(가) 디스크에서 바뀌어 다시 불러왔습니다. 이전 버전은 파일 → 백업에 보관됩니다.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>백업…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Show Final Image</source>
        <translation>최종 이미지 보기</translation>
    </message>
    <message>
        <source>Show Render Target %1</source>
        <translation>렌더 타깃 %1 보기</translation>
    </message>
    <message>
        <source>Select a draw call to edit or a render target to view</source>
        <translation>편집할 드로우 콜 또는 표시할 렌더 타깃을 선택합니다</translation>
    </message>
    <message>
        <source>Add &amp;Draw Call</source>
        <translation>드로우 콜 추가(&amp;D)</translation>
    </message>
    <message>
        <source>Add S&amp;hadow Map</source>
        <translation>섀도 맵 추가(&amp;H)</translation>
    </message>
    <message>
        <source>Add S&amp;kybox</source>
        <translation>스카이박스 추가(&amp;K)</translation>
    </message>
    <message>
        <source>Add Post &amp;Effect</source>
        <translation>후처리 효과 추가(&amp;E)</translation>
    </message>
    <message>
        <source>Draw Calls</source>
        <translation>드로우 콜</translation>
    </message>
    <message>
        <source>Draw Call &amp;Settings</source>
        <translation>드로우 콜 설정(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;Next Draw Call</source>
        <translation>다음 드로우 콜 선택(&amp;N)</translation>
    </message>
    <message>
        <source>Focus Problems</source>
        <translation>문제 목록으로 포커스 이동</translation>
    </message>
    <message>
        <source>New &amp;Full-Screen Shader</source>
        <translation>새 전체 화면 셰이더(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>백업(&amp;B)…</translation>
    </message>
    <message>
        <source>Ro&amp;tate Model</source>
        <translation>모델 회전(&amp;T)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Show the model&apos;s rotation gizmo. Hold Ctrl to snap to 15 degrees.</source>
        <translation>모델의 회전 기즈모를 표시합니다. Ctrl을 누르면 15도 단위로 스냅합니다.</translation>
    </message>
    <message>
        <source>Show the skeleton. Click a bone to select it, then drag a ring to rotate it.</source>
        <translation>스켈레톤을 표시합니다. 본을 클릭해 선택한 뒤 링을 드래그해 회전하세요.</translation>
    </message>
    <message>
        <source>this stage is disabled, so it cannot contain a task</source>
        <translation>이 스테이지는 비활성화되어 과제를 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>Task name for lines %1 to %2:</source>
        <translation>%1~%2번 줄의 과제 이름:</translation>
    </message>
    <message>
        <source>a task name must be non-empty and contain no parentheses</source>
        <translation>과제 이름은 비어 있지 않아야 하며 괄호를 포함할 수 없습니다</translation>
    </message>
    <message>
        <source>&amp;Grade Submissions…</source>
        <translation>제출물 채점(&amp;G)…</translation>
    </message>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>키보드와 마우스</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Pick a color, or go to a definition</source>
        <translation>색상 선택 또는 정의로 이동</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>키보드와 마우스(&amp;K)</translation>
    </message>
    <message>
        <source>Export Image</source>
        <translation>이미지 내보내기</translation>
    </message>
    <message>
        <source>%1 of the files %2 already exist. Replace them?</source>
        <translation>%2 파일 중 %1개가 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>렌더링 중…</translation>
    </message>
    <message>
        <source>Ex&amp;port Image…</source>
        <translation>이미지 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>Open &amp;Mesh…</source>
        <translation>메시 열기(&amp;M)…</translation>
    </message>
    <message>
        <source>Open &amp;Texture…</source>
        <translation>텍스처 열기(&amp;T)…</translation>
    </message>
    <message>
        <source>Focus Lessons</source>
        <translation>레슨 목록으로 포커스 이동</translation>
    </message>
    <message>
        <source>&amp;Keep Scene When Changing Lesson</source>
        <translation>레슨을 바꿀 때 장면 유지(&amp;K)</translation>
    </message>
    <message>
        <source>Open &amp;Course Directory…</source>
        <translation>코스 디렉터리 열기(&amp;C)…</translation>
    </message>
    <message>
        <source>Open Course Directory</source>
        <translation>코스 디렉터리 열기</translation>
    </message>
    <message>
        <source>Close Course Directory</source>
        <translation>코스 디렉터리 닫기</translation>
    </message>
    <message>
        <source>Keep scene</source>
        <translation>장면 유지</translation>
    </message>
    <message>
        <source>Keep the mesh, camera, lights and textures when changing lesson</source>
        <translation>레슨을 바꿀 때 메시, 카메라, 광원, 텍스처를 유지합니다</translation>
    </message>
    <message>
        <source>Keep Scene</source>
        <translation>장면 유지</translation>
    </message>
    <message>
        <source>Probe a non-finite pixel and go to the line that produced the value</source>
        <translation>값이 유한하지 않은 픽셀을 조사하고 그 값이 발생한 줄로 이동합니다</translation>
    </message>
    <message>
        <source>Focus Notes</source>
        <translation>노트로 포커스 이동</translation>
    </message>
    <message>
        <source>&amp;Take Snapshot…</source>
        <translation>스냅숏 만들기(&amp;T)…</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>스냅숏 만들기</translation>
    </message>
    <message>
        <source>Name for the current uniforms, lights and camera:</source>
        <translation>현재 유니폼, 광원, 카메라에 붙일 이름:</translation>
    </message>
    <message>
        <source>No snapshots. Use Teach → Take Snapshot to create one.</source>
        <translation>스냅숏이 없습니다. 수업 → 스냅숏 만들기로 만드세요.</translation>
    </message>
    <message>
        <source>Delete Current Snapshot</source>
        <translation>현재 스냅숏 삭제</translation>
    </message>
    <message>
        <source>Delete Snapshot</source>
        <translation>스냅숏 삭제</translation>
    </message>
    <message>
        <source>Trace the shader values of a pixel. Click the image to move the probe; Ctrl-click selects a vertex.</source>
        <translation>픽셀의 셰이더 값을 추적합니다. 이미지를 클릭하면 프로브가 이동하고, Ctrl+클릭하면 정점을 선택합니다.</translation>
    </message>
    <message>
        <source>Probe Nearest &amp;Vertex</source>
        <translation>가장 가까운 정점 조사(&amp;V)</translation>
    </message>
    <message>
        <source>Unsaved changes to %1 from %2 could not be autosaved, probably because the disk was full. They are lost unless their window is still open.</source>
        <translation>%1의 저장하지 않은 변경 사항(%2)을 자동 저장하지 못했습니다. 디스크가 가득 찼을 수 있습니다. 해당 창이 열려 있지 않다면 변경 사항은 손실되었습니다.</translation>
    </message>
    <message>
        <source>Unsaved changes to %1 from %2 can be recovered: Lampwork did not exit normally.</source>
        <translation>Lampwork가 정상 종료되지 않았습니다. %1의 저장하지 않은 변경 사항(%2)을 복구할 수 있습니다.</translation>
    </message>
    <message>
        <source>Later changes could not be autosaved, probably because the disk was full.</source>
        <translation>이후의 변경 사항은 자동 저장하지 못했습니다. 디스크가 가득 찼을 수 있습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Autosave failed, so unsaved changes may be lost in a crash. %1</source>
        <translation>자동 저장에 실패하여 비정상 종료 시 저장하지 않은 변경 사항이 손실될 수 있습니다. %1</translation>
    </message>
    <message>
        <source>Slow: %1 primitives. Reduce the tessellation levels or the mesh detail.</source>
        <translation>느림: 프리미티브 %1개. 테셀레이션 레벨이나 메시 세밀도를 낮추세요.</translation>
    </message>
    <message>
        <source>Slow: tessellation shaders.</source>
        <translation>느림: 테셀레이션 셰이더.</translation>
    </message>
    <message>
        <source>Slow: fragment shader. Preview frames use a lower resolution.</source>
        <translation>느림: 프래그먼트 셰이더. 미리 보기 프레임은 낮은 해상도를 사용합니다.</translation>
    </message>
    <message>
        <source>Slow: tessellation. Reduce the tessellation levels or the mesh detail.</source>
        <translation>느림: 테셀레이션. 테셀레이션 레벨이나 메시 세밀도를 낮추세요.</translation>
    </message>
    <message>
        <source>This driver supports OpenGL %1 without tessellation. All lighting lessons work; two tessellation lessons use CPU subdivision, and the others cannot run.</source>
        <translation>이 드라이버는 OpenGL %1을(를) 지원하며 테셀레이션은 지원하지 않습니다. 조명 레슨은 모두 동작합니다. 테셀레이션 레슨 두 개는 CPU 세분화를 사용하고 나머지는 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>시스템 기본값</translation>
    </message>
    <message>
        <source>The GPU changes when Lampwork next starts.</source>
        <translation>GPU는 Lampwork를 다시 시작하면 바뀝니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1 (사용 중)</translation>
    </message>
    <message>
        <source>GP&amp;U</source>
        <translation>GP&amp;U</translation>
    </message>
    <message>
        <source>Fit the scene in the viewport. Drag to orbit, Shift-drag to pan, scroll to zoom.</source>
        <translation>장면을 뷰포트에 맞춥니다. 드래그로 궤도 회전, Shift+드래그로 화면 이동, 스크롤로 확대/축소합니다.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate light %1</source>
        <translation>광원 %1 회전</translation>
    </message>
    <message>
        <source>Direction to light %1. Outside the inner ring, the light is behind the model</source>
        <translation>광원 %1을(를) 향하는 방향. 안쪽 링 밖에서는 광원이 모델 뒤에 있습니다</translation>
    </message>
    <message>
        <source>Set light radius</source>
        <translation>광원 반경 설정</translation>
    </message>
    <message>
        <source>Move light</source>
        <translation>광원 이동</translation>
    </message>
    <message>
        <source>Drag to move the light; hold Shift to move it in depth</source>
        <translation>드래그로 광원을 이동합니다. Shift를 누르면 깊이 방향으로 이동합니다</translation>
    </message>
    <message>
        <source>Drag horizontally to change the light radius</source>
        <translation>가로로 드래그해 광원 반경을 바꿉니다</translation>
    </message>
    <message>
        <source>Rotate model</source>
        <translation>모델 회전</translation>
    </message>
    <message>
        <source>Move control point</source>
        <translation>제어점 이동</translation>
    </message>
    <message>
        <source>cannot open a window: no display is available; the commands in `lampwork --help` run without one</source>
        <translation>사용 가능한 디스플레이가 없어 창을 열 수 없습니다. `lampwork --help`의 명령은 디스플레이 없이 실행됩니다</translation>
    </message>
    <message>
        <source>Nothing is rendered: %1</source>
        <translation>아무것도 렌더링되지 않습니다: %1</translation>
    </message>
    <message>
        <source>Showing the last successful build</source>
        <translation>마지막으로 성공한 빌드 표시 중</translation>
    </message>
    <message>
        <source>Subdivided on the CPU: this driver does not support tessellation</source>
        <translation>CPU에서 세분화됨: 이 드라이버는 테셀레이션을 지원하지 않습니다</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1이(가) 이미 있습니다.</translation>
    </message>
    <message>
        <source>%1 may have changed on disk since the recovered changes were made.</source>
        <translation>복구한 변경 사항이 작성된 뒤 %1이(가) 디스크에서 바뀌었을 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window read it.</source>
        <translation>이 창에서 읽은 뒤 %1이(가) 디스크에서 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Replace it? The version on disk will be kept under File → Backups.</source>
        <translation>바꿀까요? 디스크의 버전은 파일 → 백업에 보관됩니다.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>there is no built-in texture named &quot;%1&quot;; available textures: %2</source>
        <translation>&quot;%1&quot; 내장 텍스처가 없습니다. 사용 가능한 텍스처: %2</translation>
    </message>
    <message>
        <source>a cube map requires 6 faces, not %1</source>
        <translation>큐브 맵에는 면이 %1개가 아니라 6개 필요합니다</translation>
    </message>
    <message>
        <source>each mip level of this cube map requires 6 files, but there are %1 in total</source>
        <translation>이 큐브 맵은 밉 레벨마다 파일 6개가 필요하지만 전체 파일이 %1개입니다</translation>
    </message>
    <message>
        <source>too many mip levels: the previous level is already 1x1</source>
        <translation>밉 레벨이 너무 많습니다. 이전 레벨이 이미 1x1입니다</translation>
    </message>
    <message>
        <source>unsupported image format; use, for example, PNG or JPEG</source>
        <translation>지원하지 않는 이미지 형식입니다. PNG나 JPEG 등을 사용하세요</translation>
    </message>
    <message>
        <source>the image is %1x%2 pixels, over the limit of %3 pixels in width or height</source>
        <translation>이미지가 %1x%2픽셀로 너비 또는 높이 한도 %3픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>the image is corrupt or truncated</source>
        <translation>이미지가 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>vertex shader</source>
        <translation>정점 셰이더</translation>
    </message>
    <message>
        <source>Tess Control</source>
        <translation>테셀 제어</translation>
    </message>
    <message>
        <source>tessellation control shader</source>
        <translation>테셀레이션 제어 셰이더</translation>
    </message>
    <message>
        <source>Tess Evaluation</source>
        <translation>테셀 평가</translation>
    </message>
    <message>
        <source>tessellation evaluation shader</source>
        <translation>테셀레이션 평가 셰이더</translation>
    </message>
    <message>
        <source>geometry shader</source>
        <translation>지오메트리 셰이더</translation>
    </message>
    <message>
        <source>fragment shader</source>
        <translation>프래그먼트 셰이더</translation>
    </message>
    <message>
        <source>this code cannot be probed, because the driver rejects the instrumented shader</source>
        <translation>드라이버가 계측된 셰이더를 거부하여 이 코드를 조사할 수 없습니다</translation>
    </message>
    <message>
        <source>this code cannot be probed, because the driver rejects the instrumented shader: %1</source>
        <translation>드라이버가 계측된 셰이더를 거부하여 이 코드를 조사할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>there is no %1 to probe</source>
        <translation>조사할 %1가 없습니다</translation>
    </message>
    <message>
        <source>this line cannot be probed: its syntax is not standard GLSL</source>
        <translation>이 줄은 조사할 수 없습니다. 표준 GLSL 구문이 아닙니다</translation>
    </message>
    <message>
        <source>this line cannot be probed: it is nested too deeply</source>
        <translation>이 줄은 조사할 수 없습니다. 중첩이 너무 깊습니다</translation>
    </message>
    <message>
        <source>this line cannot be probed: it is nested more than %1 statements deep</source>
        <translation>이 줄은 조사할 수 없습니다. 문장 중첩이 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>this line cannot be probed: the shader exceeds the limit of %1 traced values or %2 MiB of names</source>
        <translation>이 줄은 조사할 수 없습니다. 셰이더가 한도(추적 값 %1개 또는 이름 %2 MiB)를 넘습니다</translation>
    </message>
    <message>
        <source>the image was not checked for NaN: %1</source>
        <translation>이미지의 NaN 검사를 하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>%1, for example at %2</source>
        <translation>%1(예: %2)</translation>
    </message>
    <message>
        <source>this draw call has no mesh, so there is no vertex to probe</source>
        <translation>이 드로우 콜에는 메시가 없어 조사할 정점이 없습니다</translation>
    </message>
    <message>
        <source>this line cannot be probed: %1 interpolates an input at a different position in the pixel</source>
        <translation>이 줄은 조사할 수 없습니다. %1은(는) 픽셀 안의 다른 위치에서 입력을 보간합니다</translation>
    </message>
    <message>
        <source>iteration %1</source>
        <translation>반복 %1</translation>
    </message>
    <message>
        <source>no uniform is bound to a scene light, so there is no light to rotate</source>
        <translation>장면의 광원에 바인딩된 유니폼이 없어 회전할 광원이 없습니다</translation>
    </message>
    <message>
        <source>the draw call of this variable is not being rendered</source>
        <translation>이 변수의 드로우 콜은 렌더링되고 있지 않습니다</translation>
    </message>
    <message>
        <source>%1 cannot be visualized: select an initialized variable or a complete expression of scalar or vector type</source>
        <translation>%1을(를) 시각화할 수 없습니다. 스칼라 또는 벡터 타입의 초기화된 변수나 완전한 표현식을 선택하세요</translation>
    </message>
    <message>
        <source>another window has already recovered these changes</source>
        <translation>다른 창에서 이 변경 사항을 이미 복구했습니다</translation>
    </message>
    <message>
        <source>the autosave journal is corrupt</source>
        <translation>자동 저장 저널이 손상되었습니다</translation>
    </message>
    <message>
        <source>there is no lesson &quot;%1&quot;; run `lampwork list` to see all lessons</source>
        <translation>&quot;%1&quot; 레슨이 없습니다. 전체 레슨을 보려면 `lampwork list`를 실행하세요</translation>
    </message>
    <message>
        <source>no such directory</source>
        <translation>디렉터리가 없습니다</translation>
    </message>
    <message>
        <source>there is no .lamp file in this directory or its subdirectories</source>
        <translation>이 디렉터리와 하위 디렉터리에 .lamp 파일이 없습니다</translation>
    </message>
    <message>
        <source>invalid JSON: %1</source>
        <translation>잘못된 JSON: %1</translation>
    </message>
    <message>
        <source>the file must contain one JSON object</source>
        <translation>파일에는 JSON 객체 하나가 있어야 합니다</translation>
    </message>
    <message>
        <source>must be an integer from %1 to %2</source>
        <translation>값은 %1~%2의 정수여야 합니다</translation>
    </message>
    <message>
        <source>must be an array of %1 numbers</source>
        <translation>값은 숫자 %1개의 배열이어야 합니다</translation>
    </message>
    <message>
        <source>must be an array of %1 to %2 numbers</source>
        <translation>값은 숫자 %1~%2개의 배열이어야 합니다</translation>
    </message>
    <message>
        <source>must be a number, a boolean or an array of those</source>
        <translation>값은 숫자, 불리언 또는 이들의 배열이어야 합니다</translation>
    </message>
    <message>
        <source>must be a string or an array of strings</source>
        <translation>값은 문자열 또는 문자열 배열이어야 합니다</translation>
    </message>
    <message>
        <source>must be a JSON array</source>
        <translation>값은 JSON 배열이어야 합니다</translation>
    </message>
    <message>
        <source>must be a JSON object</source>
        <translation>값은 JSON 객체여야 합니다</translation>
    </message>
    <message>
        <source>is corrupt</source>
        <translation>값이 손상되었습니다</translation>
    </message>
    <message>
        <source>must be a file path</source>
        <translation>값은 파일 경로여야 합니다</translation>
    </message>
    <message>
        <source>references %1: %2</source>
        <translation>항목이 %1을(를) 참조합니다: %2</translation>
    </message>
    <message>
        <source>is %1, but this version of Lampwork reads format %2: a newer version is required</source>
        <translation>값이 %1이지만 이 버전의 Lampwork는 형식 %2을(를) 읽습니다. 더 새로운 버전이 필요합니다</translation>
    </message>
    <message>
        <source>is &quot;%1&quot;, but no draw call has that name</source>
        <translation>값이 &quot;%1&quot;이지만 그런 이름의 드로우 콜이 없습니다</translation>
    </message>
    <message>
        <source>cannot be combined with &quot;draws&quot;: set it on each draw call</source>
        <translation>항목은 &quot;draws&quot;와 함께 쓸 수 없습니다. 드로우 콜마다 설정하세요</translation>
    </message>
    <message>
        <source>must be an array of 1 to %1 draw calls</source>
        <translation>값은 드로우 콜 1~%1개의 배열이어야 합니다</translation>
    </message>
    <message>
        <source>is missing: it specifies the shaders</source>
        <translation>항목이 없습니다. 셰이더를 지정하는 항목입니다</translation>
    </message>
    <message>
        <source>must have the name of the sampler that reads it</source>
        <translation>항목에는 이를 읽는 샘플러의 이름이 있어야 합니다</translation>
    </message>
    <message>
        <source>must list six images: +X, -X, +Y, -Y, +Z, -Z</source>
        <translation>항목에는 이미지 6개(+X, -X, +Y, -Y, +Z, -Z)를 나열해야 합니다</translation>
    </message>
    <message>
        <source>this is a directory, not a preset or a shader file</source>
        <translation>프리셋이나 셰이더 파일이 아니라 디렉터리입니다</translation>
    </message>
    <message>
        <source>no input: specify a lesson, a preset or shader files</source>
        <translation>입력이 없습니다. 레슨, 프리셋 또는 셰이더 파일을 지정하세요</translation>
    </message>
    <message>
        <source>only one lesson or preset can be opened, and %1 is already specified</source>
        <translation>레슨이나 프리셋은 하나만 열 수 있으며 %1이(가) 이미 지정되었습니다</translation>
    </message>
    <message>
        <source>the shader exceeds the limit of %1 MiB, so the preset could not be reopened</source>
        <translation>셰이더가 한도 %1 MiB를 넘어 프리셋을 다시 열 수 없게 됩니다</translation>
    </message>
    <message>
        <source>the preset would exceed the limit of %1 MiB</source>
        <translation>프리셋이 한도 %1 MiB를 넘게 됩니다</translation>
    </message>
    <message>
        <source>a lesson is read-only: save a copy of it</source>
        <translation>레슨은 읽기 전용입니다. 사본을 저장하세요</translation>
    </message>
    <message>
        <source>the file has changed on disk since it was read</source>
        <translation>파일을 읽은 뒤 디스크에서 바뀌었습니다</translation>
    </message>
    <message>
        <source>is &quot;%1&quot;, which is not an earlier stage</source>
        <translation>값 &quot;%1&quot;은(는) 이전 스테이지가 아닙니다</translation>
    </message>
    <message>
        <source>exceeds the limit of %1 MiB</source>
        <translation>값이 한도 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>contains a number that is too large</source>
        <translation>값에 너무 큰 숫자가 있습니다</translation>
    </message>
    <message>
        <source>is out of range, and is clamped to %1</source>
        <translation>값이 범위를 벗어나 %1(으)로 클램프됩니다</translation>
    </message>
    <message>
        <source>must be an array of a width and a height</source>
        <translation>값은 너비와 높이의 배열이어야 합니다</translation>
    </message>
    <message>
        <source>must be a non-zero quaternion x, y, z, w</source>
        <translation>값은 0이 아닌 쿼터니언 x, y, z, w여야 합니다</translation>
    </message>
    <message>
        <source>must have at most %1 entries</source>
        <translation>값의 항목은 최대 %1개여야 합니다</translation>
    </message>
    <message>
        <source>draw call %1</source>
        <translation>드로우 콜 %1</translation>
    </message>
    <message>
        <source>Mirrored repeat</source>
        <translation>미러 반복</translation>
    </message>
    <message>
        <source>Clamp to edge</source>
        <translation>가장자리로 클램프</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no faces are culled</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>알파</translation>
    </message>
    <message>
        <source>Additive</source>
        <comment>blend mode</comment>
        <translation>가산</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>수동</translation>
    </message>
    <message>
        <source>@task(NAME) must be alone in a // comment on its own line</source>
        <translation>@task(NAME)은 별도 줄의 // 주석에 단독으로 있어야 합니다</translation>
    </message>
    <message>
        <source>a region requires a task name: // @task(NAME)</source>
        <translation>영역에는 과제 이름이 필요합니다: // @task(NAME)</translation>
    </message>
    <message>
        <source>@%1 is outside any // @task(NAME) region</source>
        <translation>@%1이(가) // @task(NAME) 영역 밖에 있습니다</translation>
    </message>
    <message>
        <source>%1 is a %2, which expects a texture, not numbers</source>
        <translation>%1은(는) %2이므로 숫자가 아니라 텍스처가 필요합니다</translation>
    </message>
    <message>
        <source>%1 is out of bounds: the array has %2 elements</source>
        <translation>%1은(는) 범위를 벗어납니다. 배열의 요소는 %2개입니다</translation>
    </message>
    <message>
        <source>%1 is of type %2 and expects %3 components, not %4</source>
        <translation>%1의 타입은 %2이므로 성분이 %4개가 아니라 %3개 필요합니다</translation>
    </message>
    <message>
        <source>%1 is %2x%3 pixels, over this driver&apos;s limit of %4 pixels in width or height</source>
        <translation>%1의 크기가 %2x%3픽셀로 이 드라이버의 너비 또는 높이 한도 %4픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>normal matrix, model → %1</source>
        <translation>법선 행렬, 모델 → %1</translation>
    </message>
    <message>
        <source>camera position</source>
        <translation>카메라 위치</translation>
    </message>
    <message>
        <source>light color</source>
        <translation>광원 색상</translation>
    </message>
    <message>
        <source>directional light colors</source>
        <translation>방향광 색상</translation>
    </message>
    <message>
        <source>bone matrices</source>
        <translation>본 행렬</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>delta time</source>
        <translation>델타 타임</translation>
    </message>
    <message>
        <source>frame index</source>
        <translation>프레임 인덱스</translation>
    </message>
    <message>
        <source>resolution</source>
        <translation>해상도</translation>
    </message>
    <message>
        <source>material diffuse color</source>
        <translation>머티리얼 디퓨즈 색상</translation>
    </message>
    <message>
        <source>material specular color</source>
        <translation>머티리얼 스페큘러 색상</translation>
    </message>
    <message>
        <source>material ambient color</source>
        <translation>머티리얼 앰비언트 색상</translation>
    </message>
    <message>
        <source>material emissive color</source>
        <translation>머티리얼 이미시브 색상</translation>
    </message>
    <message>
        <source>material shininess</source>
        <translation>머티리얼 광택도</translation>
    </message>
    <message>
        <source>color</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>이미지에 필요한 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the patch size is %1, but must be between 1 and this driver&apos;s maximum of %2</source>
        <translation>패치 크기가 %1이지만 1 이상, 이 드라이버의 최댓값 %2 이하여야 합니다</translation>
    </message>
    <message>
        <source>the vertex count %1 is not a multiple of the patch size %2: the last %3 form an incomplete patch, which is not drawn</source>
        <translation>정점 수 %1이(가) 패치 크기 %2의 배수가 아닙니다. 마지막 %3개는 불완전한 패치이므로 그려지지 않습니다</translation>
    </message>
    <message>
        <source>tessellation shaders require OpenGL 4.0 or GL_ARB_tessellation_shader, but this driver supports OpenGL %1; this draw call has no CPU fallback</source>
        <translation>테셀레이션 셰이더에는 OpenGL 4.0 또는 GL_ARB_tessellation_shader가 필요하지만 이 드라이버는 OpenGL %1을(를) 지원합니다. 이 드로우 콜에는 CPU 폴백이 없습니다</translation>
    </message>
    <message>
        <source>the output would replace the input file %1; choose another output path</source>
        <translation>출력이 입력 파일 %1을(를) 덮어쓰게 됩니다. 다른 출력 경로를 선택하세요</translation>
    </message>
    <message>
        <source>this loop does not terminate, or makes the %1 exceed the driver&apos;s limit of %2 iterations for all its loops</source>
        <translation>이 루프가 종료되지 않거나, 이 루프 때문에 %1의 전체 루프 반복 횟수가 드라이버 한도 %2회를 넘습니다</translation>
    </message>
    <message>
        <source>there is no binding named %1 for a uniform of type %2</source>
        <translation>%2 타입 유니폼에 대한 %1 바인딩이 없습니다</translation>
    </message>
    <message>
        <source>the attribute %1 is unbound; bind it with an annotation such as // @bind(normal)</source>
        <translation>%1 속성이 바인딩되지 않았습니다. // @bind(normal) 같은 어노테이션으로 바인딩하세요</translation>
    </message>
    <message>
        <source>the image size %1 exceeds the limit of %2 pixels in width or height</source>
        <translation>이미지 크기 %1이(가) 너비 또는 높이 한도 %2픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>the render target %1 is %2 here, but %3 in an earlier draw call</source>
        <translation>렌더 타깃 %1이(가) 여기서는 %2이지만 이전 드로우 콜에서는 %3입니다</translation>
    </message>
    <message>
        <source>the render target %1 is %2, over the limit of %3 pixels in width or height</source>
        <translation>렌더 타깃 %1의 크기가 %2(으)로 너비 또는 높이 한도 %3픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>no shader declares a uniform named %1</source>
        <translation>%1 유니폼을 선언한 셰이더가 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a sampler, so a texture cannot be bound to it</source>
        <translation>%1은(는) 샘플러가 아니므로 텍스처를 바인딩할 수 없습니다</translation>
    </message>
    <message>
        <source>the mesh has %1 bones, but %2 has %3 elements; size it with #define MAX_BONES, which is increased automatically</source>
        <translation>메시의 본은 %1개이지만 %2의 요소는 %3개입니다. 자동으로 늘어나는 #define MAX_BONES로 크기를 지정하세요</translation>
    </message>
    <message>
        <source>the mesh has %1 bones, but this driver supports about %2</source>
        <translation>메시의 본은 %1개이지만 이 드라이버는 약 %2개를 지원합니다</translation>
    </message>
    <message>
        <source>the geometry shader&apos;s input layout does not match the incoming primitive type</source>
        <translation>지오메트리 셰이더의 입력 레이아웃이 입력 프리미티브 타입과 일치하지 않습니다</translation>
    </message>
    <message>
        <source>while rendering, %1; the likely cause is this loop, which may not terminate or may index an array out of bounds</source>
        <translation>렌더링하는 중 %1. 이 루프가 종료되지 않거나 배열 범위를 벗어나 접근하는 것이 원인일 수 있습니다</translation>
    </message>
    <message>
        <source>while rendering, %1</source>
        <translation>렌더링하는 중 %1</translation>
    </message>
    <message>
        <source>Replaced on disk</source>
        <translation>디스크에서 교체됨</translation>
    </message>
    <message>
        <source>Discarded changes</source>
        <translation>버린 변경 사항</translation>
    </message>
    <message>
        <source>Before reload</source>
        <translation>다시 불러오기 전</translation>
    </message>
    <message>
        <source>not replaced, because its backup failed: %1</source>
        <translation>백업에 실패하여 바꾸지 않았습니다: %1</translation>
    </message>
    <message>
        <source>the file size %1 exceeds the limit of %2</source>
        <translation>파일 크기 %1이(가) 한도 %2을(를) 넘습니다</translation>
    </message>
    <message>
        <source>no such file in the submission</source>
        <translation>제출물에 해당 파일이 없습니다</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>파일이 없습니다</translation>
    </message>
    <message>
        <source>this is a directory, not a file</source>
        <translation>파일이 아니라 디렉터리입니다</translation>
    </message>
    <message>
        <source>the shader requires GLSL %1, but the driver supports only %2</source>
        <translation>셰이더에 GLSL %1이(가) 필요하지만 드라이버는 %2까지만 지원합니다</translation>
    </message>
    <message>
        <source>the driver rejected the program without an error log</source>
        <translation>드라이버가 오류 로그 없이 프로그램을 거부했습니다</translation>
    </message>
    <message>
        <source>the driver rejected the program: %1</source>
        <translation>드라이버가 프로그램을 거부했습니다: %1</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; at line %2 is never closed</source>
        <translation>%2번 줄의 &apos;%1&apos;이(가) 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>expected an identifier after &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 뒤에 식별자가 필요합니다</translation>
    </message>
    <message>
        <source>expected an expression after &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 뒤에 표현식이 필요합니다</translation>
    </message>
    <message>
        <source>a semicolon seems to be missing after the &apos;}&apos; at line %1</source>
        <translation>%1번 줄의 &apos;}&apos; 뒤에 세미콜론이 빠진 것 같습니다</translation>
    </message>
    <message>
        <source>a &apos;%1&apos; seems to be missing after &apos;%2&apos;</source>
        <translation>&apos;%2&apos; 뒤에 &apos;%1&apos;이(가) 빠진 것 같습니다</translation>
    </message>
    <message>
        <source>available overloads: %1</source>
        <translation>사용 가능한 오버로드: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used before its declaration at line %2</source>
        <translation>&apos;%1&apos;이(가) %2번 줄의 선언보다 먼저 사용되었습니다</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; declared at line %2 is out of scope here</source>
        <translation>%2번 줄에 선언된 &apos;%1&apos;은(는) 여기서 스코프를 벗어납니다</translation>
    </message>
    <message>
        <source>%1 has the components %2, or %3</source>
        <translation>%1의 성분은 %2 또는 %3입니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not available in this shader stage</source>
        <translation>&apos;%1&apos;은(는) 이 셰이더 스테이지에서 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires #version %2 here, but this shader is compiled as %3</source>
        <translation>여기서 &apos;%1&apos;에는 #version %2이(가) 필요하지만 이 셰이더는 %3(으)로 컴파일됩니다</translation>
    </message>
    <message>
        <source>operator &apos;%1&apos; is not defined for %2</source>
        <translation>&apos;%1&apos; 연산자는 %2에 대해 정의되어 있지 않습니다</translation>
    </message>
    <message>
        <source>operator &apos;%1&apos; is not defined for %2 (left operand) and %3 (right operand)</source>
        <translation>&apos;%1&apos; 연산자는 %2(왼쪽 피연산자)와 %3(오른쪽 피연산자)에 대해 정의되어 있지 않습니다</translation>
    </message>
    <message>
        <source>the value is %1 where %2 is expected</source>
        <translation>%2 타입이 필요하지만 값의 타입은 %1입니다</translation>
    </message>
    <message>
        <source>%1; select components with the swizzle .%2</source>
        <translation>%1. 스위즐 .%2(으)로 성분을 선택하세요</translation>
    </message>
    <message>
        <source>%1; add the missing components, as in %2(value%3)</source>
        <translation>%1. %2(value%3)처럼 빠진 성분을 추가하세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a variable here, which hides any function of that name</source>
        <translation>여기서 &apos;%1&apos;은(는) 변수이므로 같은 이름의 함수를 가립니다</translation>
    </message>
    <message>
        <source>no overload of &apos;%1&apos; takes (%2)</source>
        <translation>인수 (%2)를 받는 &apos;%1&apos; 오버로드가 없습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a reserved keyword in GLSL; choose another identifier</source>
        <translation>&apos;%1&apos;은(는) GLSL의 예약어입니다. 다른 식별자를 사용하세요</translation>
    </message>
    <message>
        <source>a tessellation control shader requires a tessellation evaluation shader: add one, or disable the control shader</source>
        <translation>테셀레이션 제어 셰이더에는 테셀레이션 평가 셰이더가 필요합니다. 평가 셰이더를 추가하거나 제어 셰이더를 비활성화하세요</translation>
    </message>
    <message>
        <source>the tessellation control shader never writes gl_TessLevelOuter or gl_TessLevelInner; the default tessellation levels apply only without a control shader</source>
        <translation>테셀레이션 제어 셰이더가 gl_TessLevelOuter와 gl_TessLevelInner에 값을 쓰지 않습니다. 기본 테셀레이션 레벨은 제어 셰이더가 없을 때만 적용됩니다</translation>
    </message>
    <message>
        <source>the tessellation control shader never writes gl_TessLevelInner, so the inner level is undefined</source>
        <translation>테셀레이션 제어 셰이더가 gl_TessLevelInner에 값을 쓰지 않아 내부 레벨이 정의되지 않습니다</translation>
    </message>
    <message>
        <source>the code exceeds the nesting limit of %1 brackets or %2 statements and operators</source>
        <translation>코드가 중첩 한도(괄호 %1단계 또는 문장과 연산자 %2단계)를 넘습니다</translation>
    </message>
    <message>
        <source>the %1 never writes gl_Position, so nothing is rendered</source>
        <translation>%1가 gl_Position에 값을 쓰지 않아 아무것도 렌더링되지 않습니다</translation>
    </message>
    <message>
        <source>The next stage may read these with or without the suffix %1.</source>
        <translation>다음 스테이지는 접미사 %1을(를) 붙이거나 빼고 이 값들을 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>flat: from the last vertex</source>
        <translation>flat: 마지막 정점의 값</translation>
    </message>
    <message>
        <source>Runs once per control point, and sets the tessellation levels.</source>
        <translation>제어점마다 한 번 실행되며 테셀레이션 레벨을 설정합니다.</translation>
    </message>
    <message>
        <source>Segments per edge.</source>
        <translation>에지당 선분 수.</translation>
    </message>
    <message>
        <source>The levels are per patch, so only one invocation writes them.</source>
        <translation>레벨은 패치 단위이므로 인보케이션 하나만 값을 씁니다.</translation>
    </message>
    <message>
        <source>Runs once per vertex that the tessellator generates.
gl_TessCoord holds the weight of each corner of the patch.</source>
        <translation>테셀레이터가 생성한 정점마다 한 번 실행됩니다.
gl_TessCoord에는 패치의 각 꼭짓점에 대한 가중치가 들어 있습니다.</translation>
    </message>
    <message>
        <source>Runs once per primitive, and may discard it, modify it or emit more.</source>
        <translation>프리미티브마다 한 번 실행되며, 이를 폐기하거나 수정하거나 더 출력할 수 있습니다.</translation>
    </message>
    <message>
        <source>place the cursor on a numeric literal, or on a vector of literals</source>
        <translation>커서를 숫자 리터럴 또는 리터럴로 된 벡터에 놓으세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is used in a constant expression, so it cannot be a uniform</source>
        <translation>&apos;%1&apos;은(는) 상수 표현식에 사용되므로 유니폼이 될 수 없습니다</translation>
    </message>
    <message>
        <source>GLSL requires a constant expression here, so this cannot be a uniform</source>
        <translation>GLSL에서 이 위치에는 상수 표현식이 필요하므로 유니폼이 될 수 없습니다</translation>
    </message>
    <message>
        <source>T is float, vec2, vec3 or vec4.</source>
        <translation>T는 float, vec2, vec3 또는 vec4입니다.</translation>
    </message>
    <message>
        <source>iT, uT and bT are the int, uint and bool types of that size.</source>
        <translation>iT, uT, bT는 같은 크기의 int, uint, bool 타입입니다.</translation>
    </message>
    <message>
        <source>Not available in the %1.</source>
        <translation>%1에서는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Requires #version %1.</source>
        <translation>#version %1이(가) 필요합니다.</translation>
    </message>
    <message>
        <source># is allowed only at the start of a line</source>
        <translation>#은 줄의 시작에만 올 수 있습니다</translation>
    </message>
    <message>
        <source>the quote %1 is not allowed in code: GLSL has no strings</source>
        <translation>GLSL에는 문자열이 없으므로 따옴표 %1은(는) 코드에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>an invalid UTF-8 byte is not allowed outside a comment</source>
        <translation>잘못된 UTF-8 바이트는 주석 밖에서 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>#%1 has no matching #if</source>
        <translation>#%1에 대응하는 #if가 없습니다</translation>
    </message>
    <message>
        <source>#%1 has no matching #endif</source>
        <translation>#%1에 대응하는 #endif가 없습니다</translation>
    </message>
    <message>
        <source>#%1 requires a macro name</source>
        <translation>#%1에는 매크로 이름이 필요합니다</translation>
    </message>
    <message>
        <source>#%1 requires an integer expression</source>
        <translation>#%1에는 정수 표현식이 필요합니다</translation>
    </message>
    <message>
        <source>#%1 is not a GLSL preprocessor directive</source>
        <translation>#%1은(는) GLSL 전처리기 지시문이 아닙니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a valid GLSL version; use, for example, &apos;#version 400 core&apos;</source>
        <translation>&apos;%1&apos;은(는) 유효한 GLSL 버전이 아닙니다. 예: &apos;#version 400 core&apos;</translation>
    </message>
    <message>
        <source>the parameters of the macro &apos;%1&apos; must be comma-separated identifiers</source>
        <translation>&apos;%1&apos; 매크로의 매개변수는 쉼표로 구분한 식별자여야 합니다</translation>
    </message>
    <message>
        <source>the macro &apos;%1&apos; already has a different definition, at line %2 of %3; put &apos;#undef %1&apos; before this one</source>
        <translation>&apos;%1&apos; 매크로는 %3의 %2번 줄에 이미 다르게 정의되어 있습니다. 이 정의 앞에 &apos;#undef %1&apos;을(를) 넣으세요</translation>
    </message>
    <message>
        <source>#include requires a file name in double quotes</source>
        <translation>#include에는 큰따옴표로 묶은 파일 이름이 필요합니다</translation>
    </message>
    <message>
        <source>includes are nested more than %1 levels deep</source>
        <translation>#include 중첩이 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>macros are nested more than %1 levels deep</source>
        <translation>매크로 중첩이 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>## cannot concatenate &apos;%1&apos; and &apos;%2&apos; into a valid token</source>
        <translation>##으로 &apos;%1&apos;과(와) &apos;%2&apos;을(를) 유효한 토큰으로 연결할 수 없습니다</translation>
    </message>
    <message>
        <source>macro expansion exceeds the limit of %1 tokens or %2 MiB</source>
        <translation>매크로 확장이 한도(토큰 %1개 또는 %2 MiB)를 넘습니다</translation>
    </message>
    <message>
        <source>the shader and its includes exceed the limit of %1 MiB</source>
        <translation>셰이더와 포함된 파일이 한도 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>the shader exceeds the limit of %1 tokens</source>
        <translation>셰이더가 한도인 토큰 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>@range requires a minimum and a greater maximum, as in @range(0, 1)</source>
        <translation>@range에는 @range(0, 1)처럼 최솟값과 그보다 큰 최댓값이 필요합니다</translation>
    </message>
    <message>
        <source>@options requires comma-separated names, as in @options(flat, smooth)</source>
        <translation>@options에는 @options(flat, smooth)처럼 쉼표로 구분한 이름이 필요합니다</translation>
    </message>
    <message>
        <source>@space requires model, world or view, as in @space(view)</source>
        <translation>@space에는 @space(view)처럼 model, world, view 중 하나가 필요합니다</translation>
    </message>
    <message>
        <source>@%1 requires a name in parentheses</source>
        <translation>@%1에는 괄호로 묶은 이름이 필요합니다</translation>
    </message>
    <message>
        <source>unknown annotation @%1</source>
        <translation>@%1은(는) 알 수 없는 어노테이션입니다</translation>
    </message>
    <message>
        <source>unknown annotation @%1; did you mean @%2?</source>
        <translation>@%1은(는) 알 수 없는 어노테이션입니다. @%2의 오타인가요?</translation>
    </message>
    <message>
        <source>@log requires a range whose minimum is greater than 0</source>
        <translation>@log에는 최솟값이 0보다 큰 범위가 필요합니다</translation>
    </message>
    <message>
        <source>the %1 reads &apos;%2&apos;, but there is no vertex shader to write it; without one, only a position, normal, tangent, UV or color with a common name is bound</source>
        <translation>%1에서 &apos;%2&apos;을(를) 읽지만 값을 쓸 정점 셰이더가 없습니다. 정점 셰이더가 없으면 일반적인 이름의 위치, 법선, 접선, UV, 색상만 바인딩됩니다</translation>
    </message>
    <message>
        <source>the %1 reads &apos;%2&apos;, which the %3 writes but the %4 does not pass through</source>
        <translation>%1에서 읽는 &apos;%2&apos;을(를) %3가 출력하지만 %4가 전달하지 않습니다</translation>
    </message>
    <message>
        <source>each intermediate stage must declare it as an input and an output, and copy it</source>
        <translation>중간의 각 스테이지에서 입력과 출력으로 선언하고 값을 복사해야 합니다</translation>
    </message>
    <message>
        <source>the %1 reads &apos;%2&apos;, but the %3 never writes it</source>
        <translation>%1에서 &apos;%2&apos;을(를) 읽지만 %3가 값을 쓰지 않습니다</translation>
    </message>
    <message>
        <source>the uniforms exceed the limit of %1 values, %2 nesting levels or %3 characters per name</source>
        <translation>유니폼이 한도(값 %1개, 중첩 %2단계 또는 이름당 %3자)를 넘습니다</translation>
    </message>
    <message>
        <source>this layout qualifier is declared in another file; edit it there</source>
        <translation>이 레이아웃 한정자는 다른 파일에 선언되어 있습니다. 그 파일에서 수정하세요</translation>
    </message>
    <message>
        <source>%1 has no implicit conversion from %2 to %3 here, so this is not portable; write %3(…), or use GLSL %4</source>
        <translation>%1에서는 이 위치에 %2에서 %3(으)로의 암시적 변환이 없어 이식할 수 없습니다. %3(…)(으)로 쓰거나 GLSL %4을(를) 사용하세요</translation>
    </message>
    <message>
        <source>the zero-initialized variables exceed the limit of %1 scalars</source>
        <translation>0으로 초기화되는 변수가 한도인 스칼라 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the expected images are corrupt: get a new copy of the exercise</source>
        <translation>기대 이미지가 손상되었습니다. 실습 파일을 다시 받으세요</translation>
    </message>
    <message>
        <source>this shader has unsaved edits and invalid UTF-8 bytes; the packed copy replaces those bytes with U+FFFD</source>
        <translation>이 셰이더에는 저장하지 않은 편집 내용과 잘못된 UTF-8 바이트가 있습니다. 패키징된 사본에서는 해당 바이트가 U+FFFD로 바뀝니다</translation>
    </message>
    <message>
        <source>an absolute path is not portable; use a relative path</source>
        <translation>절대 경로는 이식할 수 없습니다. 상대 경로를 사용하세요</translation>
    </message>
    <message>
        <source>the task &quot;%1&quot; affects only the hidden views, so Check will accept its starter code</source>
        <translation>&quot;%1&quot; 과제는 숨겨진 시점에만 영향을 주므로 시작 코드도 답안 확인을 통과합니다</translation>
    </message>
    <message>
        <source>this file has a task, but only a solution includes it, so students would not get it; move its #include out of the region</source>
        <translation>이 파일에는 과제가 있지만 풀이에서만 포함하므로 학생에게 전달되지 않습니다. 해당 #include를 영역 밖으로 옮기세요</translation>
    </message>
    <message>
        <source>this file is omitted because only a solution includes it</source>
        <translation>이 파일은 풀이에서만 포함하므로 제외됩니다</translation>
    </message>
    <message>
        <source>this is already a student copy of an exercise</source>
        <translation>이미 실습의 학생용 사본입니다</translation>
    </message>
    <message>
        <source>the starter code has an error, which a // @blank line can fix: %1</source>
        <translation>시작 코드에 오류가 있습니다. // @blank 줄로 고칠 수 있습니다: %1</translation>
    </message>
    <message>
        <source>regions are replaced by starter code only in shaders, so students would get the code at this marker; remove the marker or the code</source>
        <translation>영역은 셰이더에서만 시작 코드로 바뀌므로 이 마커의 코드가 학생에게 전달됩니다. 마커나 코드를 제거하세요</translation>
    </message>
    <message>
        <source>this repeats the solution of the task &quot;%1&quot; (%2:%3) outside its region</source>
        <translation>영역 밖의 이 텍스트가 &quot;%1&quot; 과제의 풀이(%2:%3)와 중복됩니다</translation>
    </message>
    <message>
        <source>its path must be relative and inside the preset&apos;s directory</source>
        <translation>경로는 프리셋 디렉터리 안의 상대 경로여야 합니다</translation>
    </message>
    <message>
        <source>it cannot be read from the preset&apos;s directory</source>
        <translation>프리셋 디렉터리에서 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>another packed file has the same name</source>
        <translation>같은 이름의 다른 파일이 패키징되어 있습니다</translation>
    </message>
    <message>
        <source>the image &apos;%1&apos; in the notes is omitted: %2</source>
        <translation>노트의 이미지 &apos;%1&apos;이(가) 제외됩니다: %2</translation>
    </message>
    <message>
        <source>the model references a file by a non-portable path; put that file in the model&apos;s directory</source>
        <translation>모델이 이식할 수 없는 경로로 파일을 참조합니다. 그 파일을 모델의 디렉터리에 두세요</translation>
    </message>
    <message>
        <source>invalid UTF-8 bytes were replaced with U+FFFD here, and are packed that way; convert the file to UTF-8</source>
        <translation>이곳의 잘못된 UTF-8 바이트는 U+FFFD로 바뀐 채 패키징됩니다. 파일을 UTF-8로 변환하세요</translation>
    </message>
    <message>
        <source>scene, values, tasks and hints</source>
        <translation>장면, 값, 과제, 힌트</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>노트</translation>
    </message>
    <message>
        <source>expected images, views and starter code for Check</source>
        <translation>답안 확인용 기대 이미지, 시점, 시작 코드</translation>
    </message>
    <message>
        <source>the submission contains no shader</source>
        <translation>제출물에 셰이더가 없습니다</translation>
    </message>
    <message>
        <source>submitted stages: %1</source>
        <translation>제출된 스테이지: %1</translation>
    </message>
    <message>
        <source>the submission contains none of the exercise&apos;s files</source>
        <translation>제출물에 실습 파일이 하나도 없습니다</translation>
    </message>
    <message>
        <source>evaluated together with the student&apos;s other tasks</source>
        <translation>학생의 다른 과제와 함께 평가됨</translation>
    </message>
    <message>
        <source>evaluated with the changes outside its regions</source>
        <translation>영역 밖의 변경 사항을 포함해 평가됨</translation>
    </message>
    <message>
        <source>%1 was not submitted</source>
        <translation>%1이(가) 제출되지 않았습니다</translation>
    </message>
    <message>
        <source>%1 is missing the markers // @task(%2) and // @end</source>
        <translation>%1에 // @task(%2) 마커와 // @end 마커가 없습니다</translation>
    </message>
    <message>
        <source>the submission includes %1, which was not submitted</source>
        <translation>제출물이 제출되지 않은 파일 %1을(를) 포함합니다</translation>
    </message>
    <message>
        <source>the code of another task is incompatible with this one: keep the names and types of the starter code</source>
        <translation>다른 과제의 코드가 이 과제와 호환되지 않습니다. 시작 코드의 이름과 타입을 유지하세요</translation>
    </message>
    <message>
        <source>the image differs</source>
        <translation>이미지가 다릅니다</translation>
    </message>
    <message>
        <source>the primitive count differs</source>
        <translation>프리미티브 수가 다릅니다</translation>
    </message>
    <message>
        <source>rendering timed out after %1 s</source>
        <translation>렌더링이 제한 시간 %1초를 넘었습니다</translation>
    </message>
    <message>
        <source>rendering was cancelled</source>
        <translation>렌더링이 취소되었습니다</translation>
    </message>
    <message>
        <source>nothing can be rendered</source>
        <translation>아무것도 렌더링할 수 없습니다</translation>
    </message>
    <message>
        <source>this task is graded manually</source>
        <translation>이 과제는 수동으로 채점합니다</translation>
    </message>
    <message>
        <source>invalid task name &quot;%1&quot;: it must be non-empty, unique and contain no parentheses</source>
        <translation>잘못된 과제 이름 &quot;%1&quot;: 비어 있지 않고 고유해야 하며 괄호를 포함할 수 없습니다</translation>
    </message>
    <message>
        <source>with this file, the shaders exceed the limit of %1 files or %2 MiB</source>
        <translation>이 파일을 더하면 셰이더가 한도(파일 %1개 또는 %2 MiB)를 넘습니다</translation>
    </message>
    <message>
        <source>this driver does not support tessellation, so it cannot grade this exercise</source>
        <translation>이 드라이버는 테셀레이션을 지원하지 않아 이 실습을 채점할 수 없습니다</translation>
    </message>
    <message>
        <source>the starter code of the task &quot;%1&quot; already renders the expected images, so it would pass unchanged</source>
        <translation>&quot;%1&quot; 과제의 시작 코드가 이미 기대 이미지를 렌더링하므로 수정 없이 통과합니다</translation>
    </message>
    <message>
        <source>this is a student copy, which contains no solution: use the preset that it was exported from</source>
        <translation>풀이가 없는 학생용 사본입니다. 내보내기에 사용한 원본 프리셋을 사용하세요</translation>
    </message>
    <message>
        <source>the submitted shaders do not link with the other shaders of the exercise: keep the inputs and outputs of the starter code</source>
        <translation>제출된 셰이더가 실습의 다른 셰이더와 링크되지 않습니다. 시작 코드의 입력과 출력을 유지하세요</translation>
    </message>
    <message>
        <source>the directory contains too many files: the limit is %1 shaders</source>
        <translation>디렉터리에 파일이 너무 많습니다. 한도는 셰이더 %1개입니다</translation>
    </message>
    <message>
        <source>the preset references %1, which was not submitted</source>
        <translation>프리셋이 제출되지 않은 파일 %1을(를) 참조합니다</translation>
    </message>
    <message>
        <source>the total shader size exceeds the limit of %1 MiB</source>
        <translation>셰이더의 전체 크기가 한도 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>no such file or directory</source>
        <translation>파일 또는 디렉터리가 없습니다</translation>
    </message>
    <message>
        <source>Not shown to the student: %1</source>
        <translation>학생에게 표시되지 않음: %1</translation>
    </message>
    <message>
        <source>the report would be written inside this submission; choose another output directory</source>
        <translation>보고서가 이 제출물 안에 기록됩니다. 다른 출력 디렉터리를 선택하세요</translation>
    </message>
    <message>
        <source>cannot write to the directory: %1</source>
        <translation>디렉터리에 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>graded manually</source>
        <translation>수동 채점됨</translation>
    </message>
    <message>
        <source>the manual grade needs review</source>
        <translation>수동 채점 결과를 검토해야 합니다</translation>
    </message>
    <message>
        <source>the submission has changed since it was graded</source>
        <translation>채점한 뒤 제출물이 바뀌었습니다</translation>
    </message>
    <message>
        <source>a manual grade is not applied: %1</source>
        <translation>수동 채점 결과가 적용되지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Expected, view %1</source>
        <translation>기대 이미지, 시점 %1</translation>
    </message>
    <message>
        <source>Expected, hidden view %1</source>
        <translation>기대 이미지, 숨겨진 시점 %1</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>제출 이미지</translation>
    </message>
    <message>
        <source>The submission has changed since it was graded.</source>
        <translation>채점한 뒤 제출물이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation>아직 채점되지 않음</translation>
    </message>
    <message>
        <source>This view matches, but the submission differs with another camera, light or uniform value. Look for a hard-coded number that should come from a uniform.</source>
        <translation>이 시점은 일치하지만 카메라, 광원 또는 유니폼 값이 바뀌면 결과가 다릅니다. 유니폼에서 가져와야 할 숫자를 하드코딩하지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>Submitted source</source>
        <translation>제출된 소스</translation>
    </message>
    <message>
        <source>the score must be a number from 0 to 1</source>
        <translation>점수는 0~1의 숫자여야 합니다</translation>
    </message>
    <message>
        <source>the points for &quot;%1&quot; must be a number from 0 to %2</source>
        <translation>&quot;%1&quot;의 점수는 0~%2의 숫자여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a JSON object</source>
        <translation>&quot;%1&quot; 값은 JSON 객체여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string or an array of strings</source>
        <translation>&quot;%1&quot; 값은 문자열 또는 문자열 배열이어야 합니다</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; expected points, score or comment</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 키입니다. points, score, comment 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the manual grade for &quot;%1&quot; is not applied: %2</source>
        <translation>&quot;%1&quot;의 수동 채점 결과가 적용되지 않았습니다: %2</translation>
    </message>
    <message>
        <source>the reference has no tasks, so use &quot;score&quot;</source>
        <translation>모범 답안에 과제가 없으므로 &quot;score&quot;를 사용하세요</translation>
    </message>
    <message>
        <source>the reference has tasks, so use &quot;points&quot; instead of &quot;score&quot;</source>
        <translation>모범 답안에 과제가 있으므로 &quot;score&quot; 대신 &quot;points&quot;를 사용하세요</translation>
    </message>
    <message>
        <source>the reference has no task &quot;%1&quot;</source>
        <translation>모범 답안에 &quot;%1&quot; 과제가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is specified twice, as %2 and as %3</source>
        <translation>&quot;%1&quot;이(가) 두 번 지정되었습니다: %2, %3</translation>
    </message>
    <message>
        <source>no submission of that name was graded</source>
        <translation>그 이름으로 채점된 제출물이 없습니다</translation>
    </message>
    <message>
        <source>the name matches both %1 and %2</source>
        <translation>이름이 %1, %2 모두와 일치합니다</translation>
    </message>
    <message>
        <source>the report would overwrite this path, which grading did not create; move it, or choose another output directory</source>
        <translation>채점 과정에서 만들지 않은 이 경로를 보고서가 덮어쓰게 됩니다. 옮기거나 다른 출력 디렉터리를 선택하세요</translation>
    </message>
    <message>
        <source>this file was edited after grading wrote it, and the report would replace it; rename or delete it, then grade again</source>
        <translation>채점 후에 편집된 이 파일을 보고서가 덮어쓰게 됩니다. 이름을 바꾸거나 삭제한 뒤 다시 채점하세요</translation>
    </message>
    <message>
        <source>cannot replace this report file; is it open in another program?</source>
        <translation>이 보고서 파일을 바꿀 수 없습니다. 다른 프로그램에서 열려 있나요?</translation>
    </message>
    <message>
        <source>the model is corrupt or truncated: the importer timed out</source>
        <translation>모델이 손상되었거나 잘렸습니다. 임포터가 제한 시간을 넘었습니다</translation>
    </message>
    <message>
        <source>the model is corrupt or truncated: the importer crashed</source>
        <translation>모델이 손상되었거나 잘렸습니다. 임포터가 비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>the driver timed out after %1 s without progress</source>
        <translation>드라이버가 %1초 동안 진행되지 않아 제한 시간을 넘었습니다</translation>
    </message>
    <message>
        <source>the GPU was reset because a shader ran too long or accessed invalid memory</source>
        <translation>셰이더가 너무 오래 실행되었거나 잘못된 메모리에 접근하여 GPU가 리셋되었습니다</translation>
    </message>
    <message>
        <source>the GPU was reset</source>
        <translation>GPU가 리셋되었습니다</translation>
    </message>
    <message>
        <source>the loops exceeded the driver&apos;s iteration limit</source>
        <translation>루프가 드라이버의 반복 한도를 넘었습니다</translation>
    </message>
    <message>
        <source>no usable OpenGL: the driver crashed during initialization</source>
        <translation>OpenGL을 사용할 수 없습니다. 드라이버가 초기화 중 비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>Enable %1 Stage</source>
        <translation>%1 스테이지 활성화</translation>
    </message>
    <message>
        <source>Disable %1 Stage</source>
        <translation>%1 스테이지 비활성화</translation>
    </message>
    <message>
        <source>Duplicate draw call</source>
        <translation>드로우 콜 복제</translation>
    </message>
    <message>
        <source>Remove draw call</source>
        <translation>드로우 콜 제거</translation>
    </message>
    <message>
        <source>Reorder draw calls</source>
        <translation>드로우 콜 순서 변경</translation>
    </message>
    <message>
        <source>Rename draw call</source>
        <translation>드로우 콜 이름 바꾸기</translation>
    </message>
    <message>
        <source>Disable draw call</source>
        <translation>드로우 콜 비활성화</translation>
    </message>
    <message>
        <source>Enable draw call</source>
        <translation>드로우 콜 활성화</translation>
    </message>
    <message>
        <source>Set render target</source>
        <translation>렌더 타깃 설정</translation>
    </message>
    <message>
        <source>Change render target</source>
        <translation>렌더 타깃 변경</translation>
    </message>
    <message>
        <source>Set shared model</source>
        <translation>공유 모델 설정</translation>
    </message>
    <message>
        <source>Set shared shaders</source>
        <translation>공유 셰이더 설정</translation>
    </message>
    <message>
        <source>the scene has not been rendered yet; try again after the first frame</source>
        <translation>장면이 아직 렌더링되지 않았습니다. 첫 프레임 이후에 다시 시도하세요</translation>
    </message>
    <message>
        <source>a preset can have at most %1 draw calls</source>
        <translation>프리셋의 드로우 콜은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>Add draw call</source>
        <translation>드로우 콜 추가</translation>
    </message>
    <message>
        <source>this is a full-screen shader, so there is no mesh to cast a shadow</source>
        <translation>전체 화면 셰이더이므로 그림자를 드리울 메시가 없습니다</translation>
    </message>
    <message>
        <source>Add shadow map</source>
        <translation>섀도 맵 추가</translation>
    </message>
    <message>
        <source>this is a full-screen shader, so it would hide a skybox</source>
        <translation>전체 화면 셰이더이므로 스카이박스가 가려집니다</translation>
    </message>
    <message>
        <source>Add skybox</source>
        <translation>스카이박스 추가</translation>
    </message>
    <message>
        <source>Add post effect</source>
        <translation>후처리 효과 추가</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 오버라이드</translation>
    </message>
    <message>
        <source>Remove override of %1</source>
        <translation>%1 오버라이드 제거</translation>
    </message>
    <message>
        <source>unsupported model format; expected OBJ, glTF, GLB, FBX, DAE, PLY or STL</source>
        <translation>지원하지 않는 모델 형식입니다. OBJ, glTF, GLB, FBX, DAE, PLY 또는 STL이어야 합니다</translation>
    </message>
    <message>
        <source>the model is truncated</source>
        <translation>모델 파일이 잘렸습니다</translation>
    </message>
    <message>
        <source>the model references %1: %2</source>
        <translation>모델이 %1을(를) 참조합니다: %2</translation>
    </message>
    <message>
        <source>the model is corrupt: a face has an out-of-range vertex index</source>
        <translation>모델이 손상되었습니다. 면의 정점 인덱스가 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>the model is corrupt, truncated or in another format (%1)</source>
        <translation>모델이 손상되었거나 잘렸거나 다른 형식입니다(%1)</translation>
    </message>
    <message>
        <source>the file contains no triangles: it is corrupt, in another format, or has only points and lines</source>
        <translation>파일에 삼각형이 없습니다. 손상되었거나 다른 형식이거나 점과 선만 있습니다</translation>
    </message>
    <message>
        <source>the model is corrupt: no triangle has three finite vertices</source>
        <translation>모델이 손상되었습니다. 세 정점이 모두 유한한 삼각형이 없습니다</translation>
    </message>
    <message>
        <source>triangles with a non-finite vertex position are skipped: %1</source>
        <translation>정점 위치가 유한하지 않은 삼각형을 건너뜁니다: %1</translation>
    </message>
    <message>
        <source>the draw call was cancelled</source>
        <translation>드로우 콜이 취소되었습니다</translation>
    </message>
    <message>
        <source>the renderer cannot map its shared memory</source>
        <translation>렌더러가 공유 메모리를 매핑할 수 없습니다</translation>
    </message>
    <message>
        <source>a program failed to link: %1</source>
        <translation>프로그램 링크에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>LAMPWORK_GPU is &quot;%1&quot;, which matches no GPU with OpenGL 3.3. The GPUs are: %2</source>
        <translation>LAMPWORK_GPU 값 &quot;%1&quot;과(와) 일치하는 OpenGL 3.3 지원 GPU가 없습니다. GPU 목록: %2</translation>
    </message>
    <message>
        <source>no usable OpenGL: no driver provides a core profile of version 3.3 or later. Install your graphics driver, or Mesa&apos;s software renderer</source>
        <translation>OpenGL을 사용할 수 없습니다. 버전 3.3 이상의 코어 프로파일을 제공하는 드라이버가 없습니다. 그래픽 드라이버나 Mesa의 소프트웨어 렌더러를 설치하세요</translation>
    </message>
    <message>
        <source>the driver rejected the draw call with OpenGL error 0x%1</source>
        <translation>드라이버가 OpenGL 오류 0x%1(으)로 드로우 콜을 거부했습니다</translation>
    </message>
    <message>
        <source>Render target</source>
        <translation>렌더 타깃</translation>
    </message>
    <message>
        <source>final image</source>
        <translation>최종 이미지</translation>
    </message>
    <message>
        <source>Enter a name to render to a texture, which a sampler of that name can read.</source>
        <translation>이름을 입력하면 텍스처에 렌더링하며, 같은 이름의 샘플러로 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>포맷</translation>
    </message>
    <message>
        <source>image size</source>
        <translation>이미지 크기</translation>
    </message>
    <message>
        <source>Not shared</source>
        <translation>공유 안 함</translation>
    </message>
    <message>
        <source>Set viewpoint</source>
        <translation>시점 설정</translation>
    </message>
    <message>
        <source>Set render state</source>
        <translation>렌더 상태 설정</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Move up in the draw order</source>
        <translation>드로우 순서에서 위로 이동</translation>
    </message>
    <message>
        <source>Move down in the draw order</source>
        <translation>드로우 순서에서 아래로 이동</translation>
    </message>
    <message>
        <source>show render target</source>
        <translation>렌더 타깃 보기</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>비활성화</translation>
    </message>
    <message>
        <source>disable</source>
        <translation>비활성화</translation>
    </message>
    <message>
        <source>Click to edit this draw call in the code editor and the inspector.</source>
        <translation>클릭하면 코드 편집기와 인스펙터에서 이 드로우 콜을 편집합니다.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Selected draw call</source>
        <translation>선택한 드로우 콜</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Collecting files…</source>
        <translation>파일 수집 중…</translation>
    </message>
    <message>
        <source>Packed files</source>
        <translation>패키징된 파일</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>출처</translation>
    </message>
    <message>
        <source>built-in lesson</source>
        <translation>내장 레슨</translation>
    </message>
    <message>
        <source>Include files ou&amp;tside the preset&apos;s directory</source>
        <translation>프리셋 디렉터리 밖의 파일 포함(&amp;T)</translation>
    </message>
    <message>
        <source>Include text t&amp;hat repeats a solution</source>
        <translation>풀이와 중복되는 텍스트 포함(&amp;H)</translation>
    </message>
    <message>
        <source>Students get the tasks, the notes, the starter code and the expected images. Everything that they get is listed here. Keep this preset for grading.</source>
        <translation>학생은 과제, 노트, 시작 코드, 기대 이미지를 받습니다. 학생이 받는 모든 항목이 여기에 표시됩니다. 이 프리셋은 채점용으로 보관하세요.</translation>
    </message>
    <message>
        <source>⚠ This file will contain the task solutions. To create the student copy, use Teach → Export for Students.</source>
        <translation>⚠ 이 파일에는 과제 풀이가 포함됩니다. 학생용 사본은 수업 → 학생용으로 내보내기로 만드세요.</translation>
    </message>
    <message>
        <source>The file contains the shaders, the uniform values and all other dependencies.</source>
        <translation>파일에 셰이더, 유니폼 값과 그 밖의 모든 의존 파일이 포함됩니다.</translation>
    </message>
    <message>
        <source>Color picker</source>
        <translation>색상 선택기</translation>
    </message>
    <message>
        <source>Open Mesh</source>
        <translation>메시 열기</translation>
    </message>
    <message>
        <source>Open Image</source>
        <translation>이미지 열기</translation>
    </message>
    <message>
        <source>Transforms the bind pose to the current pose. Entering a matrix overrides it for this bone only.</source>
        <translation>바인드 포즈를 현재 포즈로 변환합니다. 행렬을 입력하면 이 본에 한해 오버라이드합니다.</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>오버라이드됨</translation>
    </message>
    <message>
        <source>This node is a parent of other bones, and has no skinning matrix.</source>
        <translation>이 노드는 다른 본의 부모이며 스키닝 행렬이 없습니다.</translation>
    </message>
    <message>
        <source>This shader has no boneMatrix[], so the pose has no effect.</source>
        <translation>이 셰이더에는 boneMatrix[]가 없어 포즈가 적용되지 않습니다.</translation>
    </message>
    <message>
        <source>Euler angles in degrees about X, Y and Z, applied in the order Z, X, Y.</source>
        <translation>X, Y, Z축에 대한 오일러 각(도)이며 Z, X, Y 순서로 적용됩니다.</translation>
    </message>
    <message>
        <source>The light attenuates to zero at this distance.</source>
        <translation>빛이 이 거리에서 0으로 감쇠합니다.</translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Set mesh</source>
        <translation>메시 설정</translation>
    </message>
    <message>
        <source>Set mesh detail</source>
        <translation>메시 세밀도 설정</translation>
    </message>
    <message>
        <source>Toggle quads</source>
        <translation>사각형 전환</translation>
    </message>
    <message>
        <source>4-vertex patches</source>
        <translation>정점 4개 패치</translation>
    </message>
    <message>
        <source>Without a tessellation evaluation shader, triangles are drawn.</source>
        <translation>테셀레이션 평가 셰이더가 없으면 삼각형을 그립니다.</translation>
    </message>
    <message>
        <source>Edit control points</source>
        <translation>제어점 편집</translation>
    </message>
    <message>
        <source>Insert point after</source>
        <translation>뒤에 점 삽입</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>점 추가</translation>
    </message>
    <message>
        <source>Set subdivision</source>
        <translation>세분화 설정</translation>
    </message>
    <message>
        <source>Number of segments per edge, subdivided on the CPU.</source>
        <translation>CPU에서 세분화하는 에지당 선분 수입니다.</translation>
    </message>
    <message>
        <source>Set sampler state of %1</source>
        <translation>%1 샘플러 상태 설정</translation>
    </message>
    <message>
        <source>Open panorama…</source>
        <translation>파노라마 열기…</translation>
    </message>
    <message>
        <source>Open image…</source>
        <translation>이미지 열기…</translation>
    </message>
    <message>
        <source>Open cube map faces…</source>
        <translation>큐브 맵 면 열기…</translation>
    </message>
    <message>
        <source>Built-in texture</source>
        <translation>내장 텍스처</translation>
    </message>
    <message>
        <source>Mesh diffuse map</source>
        <translation>메시 디퓨즈 맵</translation>
    </message>
    <message>
        <source>Mesh specular map</source>
        <translation>메시 스페큘러 맵</translation>
    </message>
    <message>
        <source>Mesh normal map</source>
        <translation>메시 법선 맵</translation>
    </message>
    <message>
        <source>Render target %1</source>
        <translation>렌더 타깃 %1</translation>
    </message>
    <message>
        <source>render target</source>
        <translation>렌더 타깃</translation>
    </message>
    <message>
        <source>from the mesh</source>
        <translation>메시에서 가져옴</translation>
    </message>
    <message>
        <source>from the lesson</source>
        <translation>레슨에서 가져옴</translation>
    </message>
    <message>
        <source>placeholder texture</source>
        <translation>플레이스홀더 텍스처</translation>
    </message>
    <message>
        <source>Drop an image here to bind it.</source>
        <translation>이미지를 여기에 놓으면 바인딩됩니다.</translation>
    </message>
    <message>
        <source>Decode to linear</source>
        <translation>선형으로 디코딩</translation>
    </message>
    <message>
        <source>unsupported sampler type</source>
        <translation>지원하지 않는 샘플러 타입</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>주시점</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>광원 변경</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>방향 %1</translation>
    </message>
    <message>
        <source>Color %1</source>
        <translation>색상 %1</translation>
    </message>
    <message>
        <source>Set background</source>
        <translation>배경 설정</translation>
    </message>
    <message>
        <source>This draw call is full-screen, and has no mesh.</source>
        <translation>이 드로우 콜은 전체 화면이며 메시가 없습니다.</translation>
    </message>
    <message>
        <source>Transform model</source>
        <translation>모델 변환</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>환경</translation>
    </message>
    <message>
        <source>Input patches, output primitives, and mean pixels per primitive. Triangles smaller than a few pixels cost time and add no detail.</source>
        <translation>입력 패치 수, 출력 프리미티브 수, 프리미티브당 평균 픽셀 수입니다. 몇 픽셀보다 작은 삼각형은 시간만 들고 디테일을 더하지 못합니다.</translation>
    </message>
    <message>
        <source>Set tessellation level</source>
        <translation>테셀레이션 레벨 설정</translation>
    </message>
    <message>
        <source>The default tessellation level, as set by glPatchParameterfv.</source>
        <translation>glPatchParameterfv로 설정하는 기본 테셀레이션 레벨입니다.</translation>
    </message>
    <message>
        <source>ignored: the tessellation control shader sets the levels</source>
        <translation>무시됨: 테셀레이션 제어 셰이더가 레벨을 설정합니다</translation>
    </message>
    <message>
        <source>Set patch size</source>
        <translation>패치 크기 설정</translation>
    </message>
    <message>
        <source>Vertices per patch (GL_PATCH_VERTICES). This driver&apos;s maximum is %1.</source>
        <translation>패치당 정점 수(GL_PATCH_VERTICES)입니다. 이 드라이버의 최댓값은 %1입니다.</translation>
    </message>
    <message>
        <source>Edits the layout qualifier of the tessellation evaluation shader.</source>
        <translation>테셀레이션 평가 셰이더의 레이아웃 한정자를 수정합니다.</translation>
    </message>
    <message>
        <source>Subdivided on the CPU: this driver does not support tessellation, so the tessellation shaders do not run.</source>
        <translation>CPU에서 세분화됨: 이 드라이버는 테셀레이션을 지원하지 않아 테셀레이션 셰이더가 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>This driver does not support tessellation, and this draw call has no CPU fallback.</source>
        <translation>이 드라이버는 테셀레이션을 지원하지 않으며 이 드로우 콜에는 CPU 폴백이 없습니다.</translation>
    </message>
    <message>
        <source>Tessellation levels</source>
        <translation>테셀레이션 레벨</translation>
    </message>
    <message>
        <source>Overridden. Scene binding: %1.</source>
        <translation>오버라이드됨. 장면 바인딩: %1.</translation>
    </message>
    <message>
        <source>Bound to the scene: %1. Override it to set your own value.</source>
        <translation>장면에 바인딩됨: %1. 값을 직접 설정하려면 오버라이드하세요.</translation>
    </message>
    <message>
        <source>Bound to the scene: %1.</source>
        <translation>장면에 바인딩됨: %1.</translation>
    </message>
    <message>
        <source>default value</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>It is unbound and has no initializer, so this default is used. Plain OpenGL would use 0.</source>
        <translation>바인딩과 초기화 식이 없어 이 기본값을 사용합니다. 일반 OpenGL에서는 0이 사용됩니다.</translation>
    </message>
    <message>
        <source>Inactive: it does not affect the output.</source>
        <translation>비활성: 출력에 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Default binding</source>
        <translation>기본 바인딩</translation>
    </message>
    <message>
        <source>Set presentation controls</source>
        <translation>발표 컨트롤 설정</translation>
    </message>
    <message>
        <source>Remove Override</source>
        <translation>오버라이드 제거</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>오버라이드</translation>
    </message>
    <message>
        <source>unbound</source>
        <translation>바인딩 안 됨</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Remove stored value</source>
        <translation>저장된 값 제거</translation>
    </message>
    <message>
        <source>Its value is kept in case it is declared again.</source>
        <translation>다시 선언될 경우에 대비해 값을 유지합니다.</translation>
    </message>
    <message>
        <source>Scene bindings</source>
        <translation>장면 바인딩</translation>
    </message>
    <message>
        <source>Stored values</source>
        <translation>저장된 값</translation>
    </message>
    <message>
        <source>by light angle</source>
        <translation>광원 각도별</translation>
    </message>
    <message>
        <source>Esc to exit</source>
        <translation>Esc로 종료</translation>
    </message>
    <message>
        <source>no fragment executes %1</source>
        <translation>%1을(를) 실행하는 프래그먼트가 없습니다</translation>
    </message>
    <message>
        <source>%1 at every pixel</source>
        <translation>모든 픽셀에서 %1</translation>
    </message>
    <message>
        <source>capture requires -o FILE.csv, and a --stage that precedes the fragment stage</source>
        <translation>capture에는 -o FILE.csv와, 프래그먼트 단계보다 앞선 --stage가 필요합니다</translation>
    </message>
    <message>
        <source>write the output vertices of a stage as a table</source>
        <translation>한 단계의 출력 정점을 표로 저장합니다</translation>
    </message>
    <message>
        <source>output table</source>
        <translation>출력 표</translation>
    </message>
    <message>
        <source>%1 of %2 variants are faulty and would pass</source>
        <translation>변형 %2개 중 %1개가 잘못되었는데도 통과합니다</translation>
    </message>
    <message>
        <source>list the faulty variants of a reference&apos;s solutions that grading would pass</source>
        <translation>기준 프리셋의 풀이를 잘못 바꾼 변형 중 채점을 통과하는 것을 나열합니다</translation>
    </message>
    <message>
        <source>An INPUT is lesson:ID, a .lamp preset, a Shadertoy .json export, or a shader file
whose extension identifies its stage.
`lampwork COMMAND --help` lists the options of a command.</source>
        <translation>INPUT은 lesson:ID, .lamp 프리셋, Shadertoy .json 내보내기 파일, 또는
확장자로 스테이지를 나타내는 셰이더 파일입니다.
`lampwork COMMAND --help`는 명령의 옵션을 보여 줍니다.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>use only this draw call, by name or one-based index</source>
        <translation>이름이나 1부터 세는 번호로 지정한 드로우 콜만 사용합니다</translation>
    </message>
    <message>
        <source>--stage is &quot;%1&quot;, but must be one of %2</source>
        <translation>--stage가 &quot;%1&quot;이지만 %2 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>--gradebook-column requires --gradebook</source>
        <translation>--gradebook-column에는 --gradebook이 필요합니다</translation>
    </message>
    <message>
        <source>--due expects a date and time such as &quot;2027-03-01 23:59&quot;</source>
        <translation>--due에는 &quot;2027-03-01 23:59&quot;와 같은 날짜와 시각이 필요합니다</translation>
    </message>
    <message>
        <source>similar pairs: %1</source>
        <translation>유사한 쌍: %1</translation>
    </message>
    <message>
        <source>fill in this gradebook of Canvas, Moodle or Blackboard, as gradebook.csv</source>
        <translation>Canvas, Moodle, Blackboard의 이 성적표에 점수를 입력해 gradebook.csv로 저장</translation>
    </message>
    <message>
        <source>the assignment&apos;s column, if the gradebook has several</source>
        <translation>성적표에 과제가 여러 개일 때 입력할 열</translation>
    </message>
    <message>
        <source>show Blackboard attempts after this date and time as late</source>
        <translation>이 날짜와 시각 이후의 Blackboard 제출을 지각으로 표시</translation>
    </message>
    <message>
        <source>write Gradescope&apos;s results for one submission; -o is then optional</source>
        <translation>제출물 하나의 Gradescope 결과를 저장. 이때 -o는 생략 가능</translation>
    </message>
    <message>
        <source>--pixel requires X,Y as integers</source>
        <translation>--pixel에는 정수 X,Y가 필요합니다</translation>
    </message>
    <message>
        <source>--%1 requires an integer from 0</source>
        <translation>--%1에는 0 이상의 정수가 필요합니다</translation>
    </message>
    <message>
        <source>--tess-coord requires U,V as numbers from 0 to 1</source>
        <translation>--tess-coord에는 0 이상 1 이하의 수 U,V가 필요합니다</translation>
    </message>
    <message>
        <source>--fragments requires --pixel X,Y</source>
        <translation>--fragments에는 --pixel X,Y가 필요합니다</translation>
    </message>
    <message>
        <source>--stage fragment requires --pixel X,Y</source>
        <translation>--stage fragment에는 --pixel X,Y가 필요합니다</translation>
    </message>
    <message>
        <source>probe requires either --pixel X,Y or %1</source>
        <translation>probe에는 --pixel X,Y 또는 %1이(가) 필요합니다</translation>
    </message>
    <message>
        <source>primitive</source>
        <translation>프리미티브</translation>
    </message>
    <message>
        <source>--patch is given, but this draw call has no tessellation</source>
        <translation>--patch를 지정했지만 이 드로우 콜에는 테셀레이션이 없습니다</translation>
    </message>
    <message>
        <source>zero-based index of a patch, instead of a pixel</source>
        <translation>픽셀 대신 지정하는, 0부터 세는 패치 번호</translation>
    </message>
    <message>
        <source>zero-based index of an input primitive of the geometry stage</source>
        <translation>0부터 세는, 지오메트리 단계의 입력 프리미티브 번호</translation>
    </message>
    <message>
        <source>select the generated vertex nearest to this gl_TessCoord</source>
        <translation>생성된 정점 중 이 gl_TessCoord에 가장 가까운 것을 선택합니다</translation>
    </message>
    <message>
        <source>also list every fragment at the pixel, and why it lost</source>
        <translation>픽셀의 모든 프래그먼트와 각각이 탈락한 이유도 표시합니다</translation>
    </message>
    <message>
        <source>trace one invocation of any shader stage</source>
        <translation>임의의 셰이더 단계에서 호출 하나를 추적합니다</translation>
    </message>
    <message>
        <source>the non-finite output comes from %1 = %2</source>
        <translation>유한하지 않은 출력은 %1 = %2에서 비롯됩니다</translation>
    </message>
    <message>
        <source>fragment %1: %2, primitive %3, depth %4, color %5: %6</source>
        <translation>프래그먼트 %1: %2, 프리미티브 %3, 깊이 %4, 색 %5: %6</translation>
    </message>
    <message>
        <source>only the first %1 fragments are listed</source>
        <translation>처음 %1개의 프래그먼트만 표시합니다</translation>
    </message>
    <message>
        <source>its directory is missing or read-only</source>
        <translation>디렉터리가 없거나 읽기 전용입니다</translation>
    </message>
    <message>
        <source>loop iterations per pixel: 0 (dark blue) to %1 (white), with a mean of %2</source>
        <translation>픽셀당 루프 반복 횟수: 0(진한 파랑)부터 %1(흰색)까지, 평균 %2</translation>
    </message>
    <message>
        <source>warn about undefined behavior in any shader invocation of the last frame</source>
        <translation>마지막 프레임의 모든 셰이더 호출에서 정의되지 않은 동작을 경고합니다</translation>
    </message>
    <message>
        <source>print the time of each draw call in the last frame</source>
        <translation>마지막 프레임의 드로우 콜별 시간을 출력합니다</translation>
    </message>
    <message>
        <source>also write an image of the loop iterations per pixel in the last frame</source>
        <translation>마지막 프레임의 픽셀당 루프 반복 횟수 이미지도 저장합니다</translation>
    </message>
    <message>
        <source>--heat-map requires FILE.png</source>
        <translation>--heat-map에는 FILE.png가 필요합니다</translation>
    </message>
    <message>
        <source>--heat-map and -o name the same file</source>
        <translation>--heat-map과 -o가 같은 파일을 가리킵니다</translation>
    </message>
    <message>
        <source>&amp;Heat Map of Loop Iterations</source>
        <translation>루프 반복 히트맵(&amp;H)</translation>
    </message>
    <message>
        <source>Loop iterations</source>
        <translation>루프 반복 횟수</translation>
    </message>
    <message>
        <source>%1 to exit</source>
        <translation>%1(으)로 종료</translation>
    </message>
    <message>
        <source>Draw Call &amp;Times</source>
        <translation>드로우 콜 시간(&amp;T)</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>측정 중…</translation>
    </message>
    <message>
        <source>The mesh of %1 is out of view.</source>
        <translation>%1의 메시가 시야 밖에 있습니다.</translation>
    </message>
    <message>
        <source>The mesh is out of view.</source>
        <translation>메시가 시야 밖에 있습니다.</translation>
    </message>
    <message>
        <source>Frame It</source>
        <translation>화면에 맞추기</translation>
    </message>
    <message>
        <source>Find &amp;Undefined Behavior</source>
        <translation>정의되지 않은 동작 찾기(&amp;U)</translation>
    </message>
    <message>
        <source>Checking the frame for undefined behavior…</source>
        <translation>프레임에서 정의되지 않은 동작을 검사하는 중…</translation>
    </message>
    <message>
        <source>Fix the errors before checking for undefined behavior.</source>
        <translation>정의되지 않은 동작을 검사하기 전에 오류를 수정하세요.</translation>
    </message>
    <message>
        <source>No undefined behavior was found in this frame.</source>
        <translation>이 프레임에서 정의되지 않은 동작을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Conditional Breakpoint</source>
        <translation>조건부 중단점</translation>
    </message>
    <message>
        <source>Stop at line %1 if this GLSL expression is true:</source>
        <translation>이 GLSL 식이 참이면 %1번 줄에서 멈춥니다:</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>단계 실행(&amp;T)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>뒤로 한 단계(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>함수 건너뛰기(&amp;O)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>함수 안으로(&amp;I)</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>함수 밖으로(&amp;U)</translation>
    </message>
    <message>
        <source>Step Back I&amp;nto</source>
        <translation>거꾸로 함수 안으로(&amp;N)</translation>
    </message>
    <message>
        <source>Step Back Ou&amp;t</source>
        <translation>거꾸로 함수 밖으로(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>계속(&amp;C)</translation>
    </message>
    <message>
        <source>Continue Bac&amp;kward</source>
        <translation>거꾸로 계속(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Run to Cursor</source>
        <translation>커서까지 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Toggle Break&amp;point</source>
        <translation>중단점 설정/해제(&amp;P)</translation>
    </message>
    <message>
        <source>Con&amp;ditional Breakpoint…</source>
        <translation>조건부 중단점(&amp;D)…</translation>
    </message>
    <message>
        <source>Add &amp;Watch</source>
        <translation>조사식 추가(&amp;W)</translation>
    </message>
    <message>
        <source>Normals and Tangents from Shader &amp;Output</source>
        <translation>셰이더 출력의 법선과 접선(&amp;O)</translation>
    </message>
    <message>
        <source>a gray TIFF image with %1 bits per sample is not supported; save it with 16 bits, or as Radiance HDR</source>
        <translation>샘플당 %1비트인 회색조 TIFF 이미지는 지원하지 않습니다. 16비트나 Radiance HDR로 저장하세요</translation>
    </message>
    <message>
        <source>the %1 emits %2 vertices, whose outputs exceed the capture limit of %3 MiB</source>
        <translation>%1가 내보내는 정점 %2개의 출력이 캡처 한도 %3 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>%1: %2 ms (%3 %), primitives %4, pixels %5</source>
        <translation>%1: %2 ms (%3 %), 프리미티브 %4개, 픽셀 %5개</translation>
    </message>
    <message>
        <source>the mesh is out of view</source>
        <translation>메시가 시야 밖에 있습니다</translation>
    </message>
    <message>
        <source>a camera with the target %1 and the distance %2 frames it</source>
        <translation>카메라의 대상을 %1, 거리를 %2(으)로 하면 화면에 들어옵니다</translation>
    </message>
    <message>
        <source>nothing is drawn: %1</source>
        <translation>아무것도 그려지지 않습니다: %1</translation>
    </message>
    <message>
        <source>the cause was not found: %1</source>
        <translation>원인을 찾지 못했습니다: %1</translation>
    </message>
    <message>
        <source>every fragment fails the depth test; at pixel %1,%2 the %3 gives the depth %4, and %5 has written %6</source>
        <translation>모든 프래그먼트가 깊이 테스트에 실패합니다. 픽셀 %1,%2에서 %3의 깊이는 %4이고, %5이(가) 쓴 깊이는 %6입니다</translation>
    </message>
    <message>
        <source>the fragment shader discards every fragment; this line discards %1 of the %2 pixels</source>
        <translation>프래그먼트 셰이더가 모든 프래그먼트를 폐기합니다. 이 줄은 픽셀 %2개 중 %1개를 폐기합니다</translation>
    </message>
    <message>
        <source>all faces are culled: the triangles from the %1 are clockwise on screen, so they are back faces; without culling they cover %2 pixels</source>
        <translation>모든 면이 컬링됩니다. %1의 삼각형은 화면에서 시계 방향이므로 뒷면입니다. 컬링하지 않으면 픽셀 %2개를 덮습니다</translation>
    </message>
    <message>
        <source>all faces are culled: the triangles from the %1 are counterclockwise on screen, so they are front faces; without culling they cover %2 pixels</source>
        <translation>모든 면이 컬링됩니다. %1의 삼각형은 화면에서 반시계 방향이므로 앞면입니다. 컬링하지 않으면 픽셀 %2개를 덮습니다</translation>
    </message>
    <message>
        <source>check cw or ccw in the layout, or view the mesh from its other side</source>
        <translation>layout의 cw 또는 ccw를 확인하거나 메시를 반대쪽에서 보세요</translation>
    </message>
    <message>
        <source>reverse the winding order, or view the mesh from its other side</source>
        <translation>와인딩 순서를 뒤집거나 메시를 반대쪽에서 보세요</translation>
    </message>
    <message>
        <source>a matrix or an input may be all zeros</source>
        <translation>행렬이나 입력이 모두 0일 수 있습니다</translation>
    </message>
    <message>
        <source>w is 0; a position needs w = 1 before it is transformed</source>
        <translation>w가 0입니다. 위치는 변환 전에 w = 1이어야 합니다</translation>
    </message>
    <message>
        <source>w is negative, which is behind the camera; the usual order is projection * view * model * position</source>
        <translation>w가 음수이므로 카메라 뒤에 있습니다. 일반적인 순서는 projection * view * model * position입니다</translation>
    </message>
    <message>
        <source>x, y and z must be between -w and w; the usual order is projection * view * model * position</source>
        <translation>x, y, z는 -w와 w 사이여야 합니다. 일반적인 순서는 projection * view * model * position입니다</translation>
    </message>
    <message>
        <source>the %1 outputs a gl_Position that is not finite, such as %2</source>
        <translation>%1가 %2처럼 유한하지 않은 gl_Position을 출력합니다</translation>
    </message>
    <message>
        <source>every vertex is clipped; a typical gl_Position from the %1 is %2</source>
        <translation>모든 정점이 클리핑됩니다. %1의 대표적인 gl_Position은 %2입니다</translation>
    </message>
    <message>
        <source>vertices are clipped; a typical gl_Position from the %1 is %2</source>
        <translation>정점이 클리핑됩니다. %1의 대표적인 gl_Position은 %2입니다</translation>
    </message>
    <message>
        <source>the %1 clips its primitives with a negative gl_ClipDistance[%2]</source>
        <translation>%1가 음수인 gl_ClipDistance[%2]로 프리미티브를 클리핑합니다</translation>
    </message>
    <message>
        <source>the primitives from the %1 are degenerate, with no extent on screen; in a typical one gl_Position is %2</source>
        <translation>%1의 프리미티브가 퇴화되어 화면에서 크기가 없습니다. 대표적인 프리미티브의 gl_Position은 %2입니다</translation>
    </message>
    <message>
        <source>the primitives from the %1 are too small to cover the center of a pixel; in a typical one gl_Position is %2</source>
        <translation>%1의 프리미티브가 너무 작아 픽셀 중심을 덮지 못합니다. 대표적인 프리미티브의 gl_Position은 %2입니다</translation>
    </message>
    <message>
        <source>in %1 of %2 primitives, %3</source>
        <translation>프리미티브 %2개 중 %1개에서 %3</translation>
    </message>
    <message>
        <source>an outer level that is 0, negative or NaN discards its patch</source>
        <translation>외부 레벨이 0, 음수 또는 NaN이면 해당 패치가 폐기됩니다</translation>
    </message>
    <message>
        <source>every patch is discarded, because the default outer tessellation levels are %1</source>
        <translation>기본 외부 테셀레이션 레벨이 %1이므로 모든 패치가 폐기됩니다</translation>
    </message>
    <message>
        <source>the tessellation control shader discards every patch; gl_TessLevelOuter is %1 in patch 0</source>
        <translation>테셀레이션 제어 셰이더가 모든 패치를 폐기합니다. 패치 0의 gl_TessLevelOuter는 %1입니다</translation>
    </message>
    <message>
        <source>the geometry shader emits no vertex: no invocation reaches this line</source>
        <translation>지오메트리 셰이더가 정점을 내보내지 않습니다. 이 줄에 도달하는 호출이 없습니다</translation>
    </message>
    <message>
        <source>the geometry shader emits %1 vertices, but never the %2 in one strip that a primitive needs</source>
        <translation>지오메트리 셰이더가 정점 %1개를 내보내지만, 한 스트립에 프리미티브에 필요한 %2개가 모이지 않습니다</translation>
    </message>
    <message>
        <source>call EndPrimitive() only after the last vertex of a strip</source>
        <translation>EndPrimitive()는 스트립의 마지막 정점 뒤에서만 호출하세요</translation>
    </message>
    <message>
        <source>the draw call &quot;%1&quot; is disabled</source>
        <translation>드로우 콜 &quot;%1&quot;이(가) 꺼져 있습니다</translation>
    </message>
    <message>
        <source>the driver rejects one of the watches</source>
        <translation>드라이버가 조사식 중 하나를 거부합니다</translation>
    </message>
    <message>
        <source>%1 is not declared in this shader</source>
        <translation>%1은(는) 이 셰이더에 선언되어 있지 않습니다</translation>
    </message>
    <message>
        <source>%1 is defined after every statement</source>
        <translation>%1은(는) 모든 문장보다 뒤에 정의되어 있습니다</translation>
    </message>
    <message>
        <source>the types in this expression do not match</source>
        <translation>이 식의 타입이 맞지 않습니다</translation>
    </message>
    <message>
        <source>a value of type %1 has no numbers to show</source>
        <translation>%1 타입의 값에는 표시할 숫자가 없습니다</translation>
    </message>
    <message>
        <source>a watch must not change a variable, discard or emit</source>
        <translation>조사식은 변수를 바꾸거나 폐기하거나 정점을 내보낼 수 없습니다</translation>
    </message>
    <message>
        <source>this is not a GLSL expression</source>
        <translation>GLSL 식이 아닙니다</translation>
    </message>
    <message>
        <source>%1; at pixel %2 the value comes from %3 = %4</source>
        <translation>%1. 픽셀 %2의 값은 %3 = %4에서 비롯됩니다</translation>
    </message>
    <message>
        <source>patch %1 generates no vertices, because an outer tessellation level is 0 or less, or NaN</source>
        <translation>외부 테셀레이션 레벨이 0 이하이거나 NaN이어서 패치 %1은(는) 정점을 생성하지 않습니다</translation>
    </message>
    <message>
        <source>%1 %2 is out of range: there are none</source>
        <translation>%1 %2이(가) 범위를 벗어났습니다: 하나도 없습니다</translation>
    </message>
    <message>
        <source>%1 %2 is out of range: the indices are 0 to %3</source>
        <translation>%1 %2이(가) 범위를 벗어났습니다: 번호는 0부터 %3까지입니다</translation>
    </message>
    <message>
        <source>patch</source>
        <translation>패치</translation>
    </message>
    <message>
        <source>invocation</source>
        <translation>호출</translation>
    </message>
    <message>
        <source>visible</source>
        <translation>보임</translation>
    </message>
    <message>
        <source>blended</source>
        <translation>블렌딩됨</translation>
    </message>
    <message>
        <source>culled as a back face</source>
        <translation>뒷면으로 컬링됨</translation>
    </message>
    <message>
        <source>culled as a front face</source>
        <translation>앞면으로 컬링됨</translation>
    </message>
    <message>
        <source>discarded at %1:%2</source>
        <translation>%1:%2에서 폐기됨</translation>
    </message>
    <message>
        <source>failed the depth test against fragment %1</source>
        <translation>프래그먼트 %1에 가려 깊이 테스트 실패</translation>
    </message>
    <message>
        <source>overwritten by fragment %1</source>
        <translation>프래그먼트 %1이(가) 덮어씀</translation>
    </message>
    <message>
        <source>%1: written %2, clamped %3, segments %4</source>
        <translation>%1: 기록한 값 %2, 범위 제한 후 %3, 구간 %4개</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>정점</translation>
    </message>
    <message>
        <source>component %1 of %2</source>
        <translation>%2의 %1 성분</translation>
    </message>
    <message>
        <source>%1 at index %2</source>
        <translation>인덱스 %2의 %1</translation>
    </message>
    <message>
        <source>the base is 0 and the exponent is %1, which is not positive</source>
        <translation>밑이 0이고 지수 %1이(가) 양수가 아닙니다</translation>
    </message>
    <message>
        <source>the base is %1, which is negative, and the exponent is %2</source>
        <translation>밑 %1이(가) 음수이고 지수는 %2입니다</translation>
    </message>
    <message>
        <source>limit the base with max(x, 0.0), or use abs(x)</source>
        <translation>밑을 max(x, 0.0)으로 제한하거나 abs(x)를 사용하세요</translation>
    </message>
    <message>
        <source>the argument is %1, which is negative</source>
        <translation>인수 %1이(가) 음수입니다</translation>
    </message>
    <message>
        <source>limit the argument with max(x, 0.0)</source>
        <translation>인수를 max(x, 0.0)으로 제한하세요</translation>
    </message>
    <message>
        <source>the argument is %1, which is not positive</source>
        <translation>인수 %1이(가) 양수가 아닙니다</translation>
    </message>
    <message>
        <source>the argument is %1, which is outside -1 to 1</source>
        <translation>인수 %1이(가) -1부터 1까지의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>limit the argument with clamp(x, -1.0, 1.0)</source>
        <translation>인수를 clamp(x, -1.0, 1.0)으로 제한하세요</translation>
    </message>
    <message>
        <source>the argument is %1, which is not strictly between -1 and 1</source>
        <translation>인수 %1이(가) -1보다 크고 1보다 작은 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>the argument is %1, which is less than 1</source>
        <translation>인수 %1이(가) 1보다 작습니다</translation>
    </message>
    <message>
        <source>both arguments are 0</source>
        <translation>두 인수가 모두 0입니다</translation>
    </message>
    <message>
        <source>the first edge, %1, is not less than the second, %2</source>
        <translation>첫 번째 경계 %1이(가) 두 번째 경계 %2보다 작지 않습니다</translation>
    </message>
    <message>
        <source>swap the edges, and subtract the result from 1.0</source>
        <translation>두 경계를 바꾸고 1.0에서 결과를 빼세요</translation>
    </message>
    <message>
        <source>the minimum, %1, is greater than the maximum, %2</source>
        <translation>최솟값 %1이(가) 최댓값 %2보다 큽니다</translation>
    </message>
    <message>
        <source>the length of the vector is 0</source>
        <translation>벡터의 길이가 0입니다</translation>
    </message>
    <message>
        <source>the determinant of the matrix is 0</source>
        <translation>행렬의 행렬식이 0입니다</translation>
    </message>
    <message>
        <source>the divisor is 0</source>
        <translation>제수가 0입니다</translation>
    </message>
    <message>
        <source>an operand is %1, which is negative</source>
        <translation>피연산자 %1이(가) 음수입니다</translation>
    </message>
    <message>
        <source>the shift count is %1, which is outside 0 to 31</source>
        <translation>시프트 횟수 %1이(가) 0부터 31까지의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>convert the argument to int first</source>
        <translation>인수를 먼저 int로 변환하세요</translation>
    </message>
    <message>
        <source>the exponent is %1, which is greater than 128</source>
        <translation>지수 %1이(가) 128보다 큽니다</translation>
    </message>
    <message>
        <source>%2 bits at offset %1 are not within 32 bits</source>
        <translation>오프셋 %1의 %2비트가 32비트를 벗어납니다</translation>
    </message>
    <message>
        <source>a texel coordinate is %1, but the size of the texture is %2</source>
        <translation>텍셀 좌표가 %1이지만 텍스처의 크기는 %2입니다</translation>
    </message>
    <message>
        <source>the index is %1, but the length is %2</source>
        <translation>인덱스가 %1이지만 길이는 %2입니다</translation>
    </message>
    <message>
        <source>the function ends without returning a value</source>
        <translation>함수가 값을 반환하지 않고 끝납니다</translation>
    </message>
    <message>
        <source>%1 is undefined: it is read before it is written</source>
        <translation>%1이(가) 정의되지 않습니다: 값을 쓰기 전에 읽습니다</translation>
    </message>
    <message>
        <source>%1 is undefined: the shader ends here without writing this output</source>
        <translation>%1이(가) 정의되지 않습니다: 셰이더가 이 출력에 값을 쓰지 않고 여기서 끝납니다</translation>
    </message>
    <message>
        <source>%1 is undefined: this output is not written for this vertex</source>
        <translation>%1이(가) 정의되지 않습니다: 이 정점에 대해 이 출력에 값을 쓰지 않았습니다</translation>
    </message>
    <message>
        <source>each EmitVertex() makes every output undefined</source>
        <translation>EmitVertex()를 호출할 때마다 모든 출력이 정의되지 않은 상태가 됩니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is undefined: %2</source>
        <translation>&apos;%1&apos;이(가) 정의되지 않습니다: %2</translation>
    </message>
    <message>
        <source>the invocation was not checked for undefined behavior: %1</source>
        <translation>이 호출의 정의되지 않은 동작을 검사하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>at pixel %1</source>
        <translation>픽셀 %1에서</translation>
    </message>
    <message>
        <source>at pixel %1, one of %2</source>
        <translation>픽셀 %2개 중 하나인 %1에서</translation>
    </message>
    <message>
        <source>at vertex %1</source>
        <translation>정점 %1에서</translation>
    </message>
    <message>
        <source>at patch %1, invocation %2</source>
        <translation>패치 %1, 호출 %2에서</translation>
    </message>
    <message>
        <source>at patch %1, tessellation coordinate %2,%3</source>
        <translation>패치 %1, 테셀레이션 좌표 %2,%3에서</translation>
    </message>
    <message>
        <source>at input primitive %1</source>
        <translation>입력 프리미티브 %1에서</translation>
    </message>
    <message>
        <source>the draw call was not checked for undefined behavior: %1</source>
        <translation>드로우 콜의 정의되지 않은 동작을 검사하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>the %1 has no output named as a tangent, so none is shown</source>
        <translation>%1에 접선으로 보이는 이름의 출력이 없어 접선을 표시하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is not in any stage of this draw call</source>
        <translation>%1은(는) 이 드로우 콜의 어느 단계에도 없습니다</translation>
    </message>
    <message>
        <source>has %1 shaders; only the first is opened</source>
        <translation>셰이더가 %1개 있습니다. 첫 번째만 엽니다</translation>
    </message>
    <message>
        <source>must have at most %1 passes</source>
        <translation>패스는 최대 %1개여야 합니다</translation>
    </message>
    <message>
        <source>is a second pass named %1</source>
        <translation>이름이 %1인 두 번째 패스입니다</translation>
    </message>
    <message>
        <source>has no pass of type &quot;image&quot;</source>
        <translation>&quot;image&quot; 유형의 패스가 없습니다</translation>
    </message>
    <message>
        <source>is missing, so this is not a Shadertoy export</source>
        <translation>항목이 없으므로 Shadertoy 내보내기 파일이 아닙니다</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>작성자: %1.</translation>
    </message>
    <message>
        <source>is the pass %1, whose type is not supported; its code is kept in a disabled draw call</source>
        <translation>지원되지 않는 유형의 패스 %1입니다. 코드는 비활성화된 드로우 콜에 보존됩니다</translation>
    </message>
    <message>
        <source>must be a macro name</source>
        <translation>매크로 이름이어야 합니다</translation>
    </message>
    <message>
        <source>is not a number, so its default value is used</source>
        <translation>값이 숫자가 아니므로 기본값을 사용합니다</translation>
    </message>
    <message>
        <source>Match the solution</source>
        <translation>풀이와 일치</translation>
    </message>
    <message>
        <source>Checks and tests</source>
        <translation>조건과 테스트</translation>
    </message>
    <message>
        <source>a check requires a name and a condition: // @check(NAME) EXPRESSION</source>
        <translation>조건에는 이름과 식이 필요합니다: // @check(NAME) EXPRESSION</translation>
    </message>
    <message>
        <source>base color</source>
        <translation>기본 색상</translation>
    </message>
    <message>
        <source>%1 reads the placeholder texture &quot;%2&quot; in place of %3, which was not imported; bind an image to replace it</source>
        <translation>%1은(는) 가져오지 않은 %3 대신 플레이스홀더 텍스처 &quot;%2&quot;을(를) 읽습니다. 이미지를 바인딩하여 교체하세요</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1(%2 대체)</translation>
    </message>
    <message>
        <source>viewport matrix</source>
        <translation>뷰포트 행렬</translation>
    </message>
    <message>
        <source>camera distance</source>
        <translation>카메라 거리</translation>
    </message>
    <message>
        <source>near plane distance</source>
        <translation>근평면 거리</translation>
    </message>
    <message>
        <source>far plane distance</source>
        <translation>원평면 거리</translation>
    </message>
    <message>
        <source>spotlight direction</source>
        <translation>스포트라이트 방향</translation>
    </message>
    <message>
        <source>date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>1 / resolution</source>
        <translation>1 / 해상도</translation>
    </message>
    <message>
        <source>aspect ratio</source>
        <translation>종횡비</translation>
    </message>
    <message>
        <source>texture size</source>
        <translation>텍스처 크기</translation>
    </message>
    <message>
        <source>second texture coordinates</source>
        <translation>두 번째 텍스처 좌표</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; does not move the model&apos;s bones, because the shader does no skinning; apply boneMatrix[] as lesson:skinning does, or select no clip</source>
        <translation>셰이더가 스키닝을 하지 않으므로 클립 &quot;%1&quot;은(는) 모델의 본을 움직이지 않습니다. lesson:skinning처럼 boneMatrix[]를 적용하거나 클립 없음을 선택하세요</translation>
    </message>
    <message>
        <source>the fragment shader writes no color output, so the color of its pixels is undefined</source>
        <translation>프래그먼트 셰이더가 색상 출력에 값을 쓰지 않아 픽셀의 색상이 정의되지 않습니다</translation>
    </message>
    <message>
        <source>declare an output, such as &apos;out vec4 color;&apos;, and assign it</source>
        <translation>&apos;out vec4 color;&apos; 같은 출력을 선언하고 값을 대입하세요</translation>
    </message>
    <message>
        <source>the matrix %1 is unbound, so it is the identity; set its value, or bind it with an annotation such as // @bind(modelToClip)</source>
        <translation>행렬 %1이(가) 바인딩되지 않아 단위 행렬입니다. 값을 설정하거나 // @bind(modelToClip) 같은 어노테이션으로 바인딩하세요</translation>
    </message>
    <message>
        <source>the %1 on line %2 is never closed; the file may be truncated</source>
        <translation>%2행의 %1이(가) 닫히지 않았습니다. 파일이 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>comments are not allowed</source>
        <translation>주석은 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>there is more text after the end of the top-level object; check for an extra }</source>
        <translation>최상위 객체가 끝난 뒤에 텍스트가 더 있습니다. 불필요한 }가 있는지 확인하세요</translation>
    </message>
    <message>
        <source>a trailing comma is not allowed before %1</source>
        <translation>%1 앞에는 쉼표를 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>쉼표 또는 %1이(가) 필요합니다</translation>
    </message>
    <message>
        <source>expected a colon after the key</source>
        <translation>키 뒤에 콜론이 필요합니다</translation>
    </message>
    <message>
        <source>a number must have a decimal point, not a decimal comma</source>
        <translation>숫자의 소수점에는 쉼표가 아니라 마침표를 써야 합니다</translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation>큰따옴표로 묶은 키가 필요합니다</translation>
    </message>
    <message>
        <source>arrays and objects are too deeply nested; the limit is %1 levels</source>
        <translation>배열과 객체가 너무 깊게 중첩되었습니다. 한도는 %1단계입니다</translation>
    </message>
    <message>
        <source>%1 is a curly quote; use the straight double quote &quot;</source>
        <translation>%1은(는) 둥근 따옴표입니다. 곧은 큰따옴표 &quot;를 사용하세요</translation>
    </message>
    <message>
        <source>a string must be in double quotes, not single quotes</source>
        <translation>문자열은 작은따옴표가 아니라 큰따옴표로 묶어야 합니다</translation>
    </message>
    <message>
        <source>the character &quot;%1&quot; (U+%2) is allowed only in a string</source>
        <translation>문자 &quot;%1&quot;(U+%2)은(는) 문자열 안에서만 사용할 수 있습니다</translation>
    </message>
    <message>
        <source>this string is never closed; the file may be truncated</source>
        <translation>이 문자열이 닫히지 않았습니다. 파일이 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>this string has no closing quote on its line</source>
        <translation>이 문자열은 같은 행에 닫는 따옴표가 없습니다</translation>
    </message>
    <message>
        <source>this backslash starts no valid escape sequence; in a path, write / or \\</source>
        <translation>이 백슬래시는 올바른 이스케이프 시퀀스가 아닙니다. 경로에는 / 또는 \\를 쓰세요</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; occurs more than once in this object; only its last value is used</source>
        <translation>키 &quot;%1&quot;이(가) 이 객체에 두 번 이상 나옵니다. 마지막 값만 사용합니다</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>값이 필요합니다</translation>
    </message>
    <message>
        <source>%1 is not a JSON value; expected a number such as 0.5, true, false, null or a string in double quotes</source>
        <translation>%1은(는) JSON 값이 아닙니다. 0.5 같은 숫자, true, false, null 또는 큰따옴표로 묶은 문자열이 필요합니다</translation>
    </message>
    <message>
        <source>nothing is drawn: the geometry shader never calls EmitVertex()</source>
        <translation>아무것도 그려지지 않습니다: 지오메트리 셰이더가 EmitVertex()를 호출하지 않습니다</translation>
    </message>
    <message>
        <source>nothing is drawn: the geometry shader has max_vertices = %1, but one primitive needs %2</source>
        <translation>아무것도 그려지지 않습니다: 지오메트리 셰이더의 max_vertices는 %1이지만 프리미티브 하나에 %2개가 필요합니다</translation>
    </message>
    <message>
        <source>assign gl_out[gl_InvocationID].%1 there</source>
        <translation>그 셰이더에서 gl_out[gl_InvocationID].%1에 값을 대입하세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is undefined here: another invocation writes it, with no barrier() in between</source>
        <translation>여기서 &apos;%1&apos;이(가) 정의되지 않습니다: 다른 호출이 값을 쓰는데 그 사이에 barrier()가 없습니다</translation>
    </message>
    <message>
        <source>call barrier() in main, after the write and before this read</source>
        <translation>main에서 값을 쓴 뒤, 이 읽기 전에 barrier()를 호출하세요</translation>
    </message>
    <message>
        <source>the tessellation control shader never writes %1[%2], which layout(%3) uses</source>
        <translation>테셀레이션 제어 셰이더가 layout(%3)에서 사용하는 %1[%2]에 값을 쓰지 않습니다</translation>
    </message>
    <message>
        <source>cannot include &lt;%1&gt;: there is no such file, and of three.js&apos;s chunks only &lt;common&gt; and &lt;packing&gt; are available</source>
        <translation>&lt;%1&gt;을(를) 포함할 수 없습니다: 그런 파일이 없으며, three.js 청크는 &lt;common&gt;과 &lt;packing&gt;만 사용할 수 있습니다</translation>
    </message>
    <message>
        <source>@free requires a minimum and a greater maximum, as in @free(8, 128)</source>
        <translation>@free에는 @free(8, 128)처럼 최솟값과 그보다 큰 최댓값이 필요합니다</translation>
    </message>
    <message>
        <source>the task &quot;%1&quot; has no effect with the starter code of &quot;%2&quot;, which is graded manually, so Check cannot decide it; give it a test, or use its result in that starter code</source>
        <translation>&quot;%1&quot; 과제는 수동으로 채점하는 &quot;%2&quot; 과제의 시작 코드에서는 아무 영향이 없어 답안 확인으로 판정할 수 없습니다. 테스트를 추가하거나 그 시작 코드에서 결과를 사용하세요</translation>
    </message>
    <message>
        <source>the result depends on your code for %1</source>
        <translation>결과가 %1 과제에 작성한 코드에 따라 달라집니다</translation>
    </message>
    <message>
        <source>invalid region marker; write // @task(NAME), // @accept(NAME), // @check(NAME), // @blank or // @end, in lower case, on its own line</source>
        <translation>잘못된 영역 마커입니다. // @task(NAME), // @accept(NAME), // @check(NAME), // @blank 또는 // @end를 별도의 줄에 소문자로 쓰세요</translation>
    </message>
    <message>
        <source>&quot;scenes&quot; lists more than %1 presets</source>
        <translation>&quot;scenes&quot;의 프리셋이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the built-in preset %1 cannot be a scene</source>
        <translation>내장 프리셋은 장면으로 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>there are several versions of a file, so it is unclear which to grade: %1</source>
        <translation>한 파일의 버전이 여러 개여서 어느 것을 채점할지 알 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the task leaves a constant free, and Check knows only one of its values</source>
        <translation>이 과제에는 자유 상수가 있는데 답안 확인은 그중 한 값만 알고 있습니다</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1 기준</translation>
    </message>
    <message>
        <source>in the scene %1</source>
        <translation>%1 장면에서</translation>
    </message>
    <message>
        <source>the submission exceeds the limit of %1 shaders or %2 MiB of includes</source>
        <translation>제출물이 셰이더 %1개 또는 포함 파일 %2 MiB 한도를 넘습니다</translation>
    </message>
    <message>
        <source>not used: %1</source>
        <translation>사용하지 않음: %1</translation>
    </message>
    <message>
        <source>not read as shaders: %1</source>
        <translation>셰이더로 읽지 않음: %1</translation>
    </message>
    <message>
        <source>the task &quot;%1&quot; already has a check named &quot;%2&quot;</source>
        <translation>&quot;%1&quot; 과제에 &quot;%2&quot; 조건이 이미 있습니다</translation>
    </message>
    <message>
        <source>the task &quot;%1&quot; is graded by checks, but has no // @check and no tests</source>
        <translation>&quot;%1&quot; 과제는 조건으로 채점하는데 // @check도 테스트도 없습니다</translation>
    </message>
    <message>
        <source>the check &quot;%1&quot; is not a bool expression that compiles at the end of its region</source>
        <translation>&quot;%1&quot; 조건은 영역 끝에서 컴파일되는 bool 식이 아닙니다</translation>
    </message>
    <message>
        <source>the check &quot;%1&quot; does not hold for the solution in every view</source>
        <translation>풀이가 일부 시점에서 &quot;%1&quot; 조건을 만족하지 않습니다</translation>
    </message>
    <message>
        <source>the solution never reaches the check &quot;%1&quot;</source>
        <translation>풀이가 &quot;%1&quot; 조건에 도달하지 않습니다</translation>
    </message>
    <message>
        <source>the test &quot;%1&quot; of the task &quot;%2&quot; is not a scalar, vector or matrix expression that compiles in a stage with that task</source>
        <translation>&quot;%2&quot; 과제의 &quot;%1&quot; 테스트는 그 과제가 있는 스테이지에서 컴파일되는 스칼라, 벡터 또는 행렬 식이 아닙니다</translation>
    </message>
    <message>
        <source>scenes share tasks through shader files, so this stage must be a file of its own</source>
        <translation>장면은 셰이더 파일로 과제를 공유하므로 이 스테이지는 별도의 파일이어야 합니다</translation>
    </message>
    <message>
        <source>the starter code of the task &quot;%1&quot; already satisfies every check and test, so it would pass unchanged</source>
        <translation>&quot;%1&quot; 과제의 시작 코드가 이미 모든 조건과 테스트를 만족하므로 수정 없이 통과합니다</translation>
    </message>
    <message>
        <source>a file with tasks may have at most %1 lines</source>
        <translation>과제가 든 파일은 최대 %1줄이어야 합니다</translation>
    </message>
    <message>
        <source>%1 does not use %2, so it is unclear which to grade</source>
        <translation>%1에서 %2 파일을 사용하지 않아 어느 것을 채점할지 알 수 없습니다</translation>
    </message>
    <message>
        <source>there are several presets, so it is unclear which to grade: %1</source>
        <translation>프리셋이 여러 개여서 어느 것을 채점할지 알 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 of %2 checks and tests hold</source>
        <translation>조건과 테스트 %2개 중 %1개를 만족합니다</translation>
    </message>
    <message>
        <source>%1; failed: %2</source>
        <translation>%1; 실패: %2</translation>
    </message>
    <message>
        <source>a value that the task passes on differs</source>
        <translation>과제가 전달하는 값이 다릅니다</translation>
    </message>
    <message>
        <source>the value of %1 differs</source>
        <translation>%1의 값이 다릅니다</translation>
    </message>
    <message>
        <source>cannot read the archive: %1</source>
        <translation>압축 파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>it is corrupt or truncated</source>
        <translation>손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>cannot extract %1: %2</source>
        <translation>%1의 압축을 풀 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the archive declares</source>
        <translation>%1이(가) 압축 파일에 기록된 크기보다 큽니다</translation>
    </message>
    <message>
        <source>the uncompressed size exceeds the limit of %1 MiB</source>
        <translation>압축을 푼 크기가 한도인 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>the number of files exceeds the limit of %1</source>
        <translation>파일 수가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>이 따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>this is not a gradebook CSV of Canvas, Moodle or Blackboard: it has no column ID, Identifier or Username</source>
        <translation>Canvas, Moodle, Blackboard의 성적표 CSV가 아닙니다: ID, Identifier, Username 열이 없습니다</translation>
    </message>
    <message>
        <source>the gradebook has no column for an assignment</source>
        <translation>성적표에 과제 열이 없습니다</translation>
    </message>
    <message>
        <source>the gradebook has no assignment &quot;%1&quot;; it has %2</source>
        <translation>성적표에 &quot;%1&quot; 과제가 없습니다. 있는 열: %2</translation>
    </message>
    <message>
        <source>several columns fit; choose one with --gradebook-column: %1</source>
        <translation>해당하는 열이 여러 개입니다. --gradebook-column으로 하나를 선택하세요: %1</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1</source>
        <translation>압축 파일의 중첩 깊이가 한도인 %1을(를) 넘습니다</translation>
    </message>
    <message>
        <source>%1 is not graded, because its name identifies no student</source>
        <translation>%1은(는) 이름으로 학생을 알 수 없어 채점하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is in several downloads; the last one is graded</source>
        <translation>%1이(가) 여러 다운로드에 있습니다. 마지막 것을 채점합니다</translation>
    </message>
    <message>
        <source>syntax error: &apos;%1&apos; has no matching bracket</source>
        <translation>구문 오류: &apos;%1&apos;에 짝이 되는 괄호가 없습니다</translation>
    </message>
    <message>
        <source>syntax error: the code is incomplete after &apos;%1&apos;; is a &apos;;&apos; missing?</source>
        <translation>구문 오류: &apos;%1&apos; 뒤에서 코드가 끝나지 않았습니다. &apos;;&apos;이 빠졌나요?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; replaced by &apos;%2&apos;</source>
        <translation>&apos;%1&apos; 대신 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a faulty variant would pass: %1</source>
        <translation>잘못된 변형이 통과합니다: %1</translation>
    </message>
    <message>
        <source>a faulty variant would pass the task &quot;%1&quot;: %2</source>
        <translation>잘못된 변형이 &quot;%1&quot; 과제를 통과합니다: %2</translation>
    </message>
    <message>
        <source>--gradescope requires one submission, not %1</source>
        <translation>--gradescope에는 제출물이 %1개가 아니라 하나여야 합니다</translation>
    </message>
    <message>
        <source>in the gradebook, but without a submission: %1</source>
        <translation>성적표에는 있지만 제출물이 없습니다: %1</translation>
    </message>
    <message>
        <source>submitted, but not in the gradebook: %1</source>
        <translation>제출했지만 성적표에 없습니다: %1</translation>
    </message>
    <message>
        <source>not filled in, because several submissions match: %1</source>
        <translation>일치하는 제출물이 여러 개여서 입력하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>not filled in, because the student is excused or the grade is locked: %1</source>
        <translation>면제된 학생이거나 점수가 잠겨 있어 입력하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>an earlier grade is replaced: %1</source>
        <translation>기존 점수를 바꿨습니다: %1</translation>
    </message>
    <message>
        <source>filled in with a manual grade for an earlier submission: %1</source>
        <translation>이전 제출물에 매긴 수동 점수를 입력했습니다: %1</translation>
    </message>
    <message>
        <source>not filled in until reviewed: %1</source>
        <translation>검토가 끝날 때까지 입력하지 않습니다: %1</translation>
    </message>
    <message>
        <source>The score does not include the tasks that the teacher has yet to review.</source>
        <translation>아직 검토하지 않은 과제는 점수에 포함되지 않았습니다.</translation>
    </message>
    <message>
        <source>submitted late</source>
        <translation>지각 제출</translation>
    </message>
    <message>
        <source>late</source>
        <translation>지각</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>동일</translation>
    </message>
    <message>
        <source>%1% similar</source>
        <translation>%1% 유사</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>과제 %1개</translation>
    </message>
    <message>
        <source>%1 of %2 students filled in, in the column &quot;%3&quot;.</source>
        <translation>&quot;%3&quot; 열에 학생 %2명 중 %1명의 점수를 입력했습니다.</translation>
    </message>
    <message>
        <source>the starter code is unchanged</source>
        <translation>시작 코드가 그대로입니다</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>자주 나온 실수</translation>
    </message>
    <message>
        <source>These pairs have nearly the same code, apart from names, comments and formatting. That is a reason to look, and changes no grade.</source>
        <translation>다음 쌍은 이름, 주석, 서식을 빼면 코드가 거의 같습니다. 살펴볼 근거일 뿐이며 점수는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Similar work</source>
        <translation>유사한 제출물</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>이름으로 필터링</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>모든 결과</translation>
    </message>
    <message>
        <source>Click a cell for its images and source; the arrow keys move on. Each name links to that student&apos;s page.</source>
        <translation>셀을 클릭하면 이미지와 소스가 나오고, 방향키로 이동합니다. 이름은 그 학생의 페이지로 연결됩니다.</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>변경됨</translation>
    </message>
    <message>
        <source>similar</source>
        <translation>유사</translation>
    </message>
    <message>
        <source>Renderer: %1</source>
        <translation>렌더러: %1</translation>
    </message>
    <message>
        <source>the submission exceeds the limit of %1 lines</source>
        <translation>제출물이 한도인 %1줄을 넘습니다</translation>
    </message>
    <message>
        <source>The latest of %1 attempts is graded.</source>
        <translation>%1번의 제출 중 마지막 것을 채점했습니다.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>건너뜀: %1</translation>
    </message>
    <message>
        <source>the latest attempt contains no shader, but an earlier one does</source>
        <translation>마지막 제출에는 셰이더가 없지만 이전 제출에는 있습니다</translation>
    </message>
    <message>
        <source>@free requires a float uniform that is not an array or a member, but %1 is not one</source>
        <translation>@free는 배열이나 멤버가 아닌 float 유니폼에만 쓸 수 있습니다: %1</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translation>%1의 값은 %2이지만 %3 이상 %4 이하여야 합니다</translation>
    </message>
    <message>
        <source>this code makes an operation elsewhere in the exercise undefined</source>
        <translation>이 코드 때문에 실습의 다른 곳에 있는 연산이 정의되지 않습니다</translation>
    </message>
    <message>
        <source>a texture of the mesh</source>
        <translation>메시의 텍스처</translation>
    </message>
    <message>
        <source>Paste Shader</source>
        <translation>셰이더 붙여넣기</translation>
    </message>
    <message>
        <source>No plot: with the light rotated, the loops exceed the driver&apos;s iteration limit.</source>
        <translation>그래프 없음: 광원을 회전하면 루프가 드라이버의 반복 한도를 넘습니다.</translation>
    </message>
    <message>
        <source>there is no image to probe</source>
        <translation>조사할 이미지가 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have a name, a colon and a value, as in &quot;%2&quot;</source>
        <translation>&quot;%1&quot;에는 &quot;%2&quot;처럼 이름, 콜론, 값이 필요합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice</source>
        <translation>&quot;%1&quot; 항목이 두 번 있습니다</translation>
    </message>
    <message>
        <source>Change Checks</source>
        <translation>조건 변경</translation>
    </message>
    <message>
        <source>no shader declares &quot;uniform float %1&quot; in a declaration of its own</source>
        <translation>&quot;uniform float %1&quot;만 단독으로 선언한 셰이더가 없습니다</translation>
    </message>
    <message>
        <source>%1 requires a minimum and a greater maximum, as in &quot;%1: 8, 128&quot;</source>
        <translation>%1에는 &quot;%1: 8, 128&quot;처럼 최솟값과 그보다 큰 최댓값이 필요합니다</translation>
    </message>
    <message>
        <source>Change Free Constants</source>
        <translation>자유 상수 변경</translation>
    </message>
    <message>
        <source>Change Scene</source>
        <translation>장면 변경</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; animates morph targets, which are read only from glTF; export the model as GLB</source>
        <translation>클립 &quot;%1&quot;에 모프 타깃 애니메이션이 있지만 모프 타깃은 glTF에서만 읽습니다. 모델을 GLB로 내보내세요</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; rotates its texture, which is read only from glTF; export the model as GLB</source>
        <translation>머티리얼 &quot;%1&quot;에 텍스처 회전이 있지만 텍스처 회전은 glTF에서만 읽습니다. 모델을 GLB로 내보내세요</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; is not defined in the material library</source>
        <translation>머티리얼 &quot;%1&quot;이(가) 머티리얼 라이브러리에 정의되어 있지 않습니다</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; is not defined in the material library; did you mean &quot;%2&quot;? Names are case-sensitive</source>
        <translation>머티리얼 &quot;%1&quot;이(가) 머티리얼 라이브러리에 정의되어 있지 않습니다. &quot;%2&quot;을(를) 의도했나요? 이름은 대소문자를 구분합니다</translation>
    </message>
    <message>
        <source>accessors[%1] extends past the end of its buffer view</source>
        <translation>accessors[%1]이(가) 버퍼 뷰의 끝을 벗어납니다</translation>
    </message>
    <message>
        <source>accessors[%1] has the invalid component type %2</source>
        <translation>accessors[%1]의 성분 타입 %2이(가) 올바르지 않습니다</translation>
    </message>
    <message>
        <source>accessors[%1] has an out-of-range sparse index</source>
        <translation>accessors[%1]의 희소 인덱스가 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>accessors[%1] has %2 components, but must have %3</source>
        <translation>accessors[%1]의 성분이 %2개이지만 %3개여야 합니다</translation>
    </message>
    <message>
        <source>accessors[%1] has %2 elements, over the limit of %3 for a model of %4 triangles</source>
        <translation>accessors[%1]의 요소가 %2개로, 삼각형 %4개인 모델의 한도 %3개를 넘습니다</translation>
    </message>
    <message>
        <source>accessors[%1] has %2 keyframe values, but must have %3</source>
        <translation>accessors[%1]의 키프레임 값이 %2개이지만 %3개여야 합니다</translation>
    </message>
    <message>
        <source>it has no GLB header</source>
        <translation>GLB 헤더가 없습니다</translation>
    </message>
    <message>
        <source>asset.version is missing</source>
        <translation>asset.version이 없습니다</translation>
    </message>
    <message>
        <source>the model requires glTF %1, but the latest supported version is 2.0</source>
        <translation>모델에 glTF %1이(가) 필요하지만 지원하는 최신 버전은 2.0입니다</translation>
    </message>
    <message>
        <source>the model requires an unsupported glTF extension: %1; export the model without it</source>
        <translation>모델에 지원하지 않는 glTF 확장이 필요합니다: %1. 이 확장 없이 모델을 내보내세요</translation>
    </message>
    <message>
        <source>the model is corrupt: %1</source>
        <translation>모델이 손상되었습니다. %1</translation>
    </message>
    <message>
        <source>buffers[%1] has no URI</source>
        <translation>buffers[%1]에 URI가 없습니다</translation>
    </message>
    <message>
        <source>the model is truncated: %1 has %2 bytes, but must have %3</source>
        <translation>모델 파일이 잘렸습니다. %1의 크기가 %2바이트이지만 %3바이트여야 합니다</translation>
    </message>
    <message>
        <source>bufferViews[%1] extends past the end of its buffer</source>
        <translation>bufferViews[%1]이(가) 버퍼의 끝을 벗어납니다</translation>
    </message>
    <message>
        <source>images[%1] has no data</source>
        <translation>images[%1]에 데이터가 없습니다</translation>
    </message>
    <message>
        <source>%1[%2] does not exist</source>
        <translation>%1[%2]이(가) 없습니다</translation>
    </message>
    <message>
        <source>the textures of %1 differ in their UV set or transform, but the attribute uv can match only the first one</source>
        <translation>%1의 텍스처들은 UV 세트나 변환이 서로 다르지만 uv 속성은 첫 번째 텍스처에만 맞출 수 있습니다</translation>
    </message>
    <message>
        <source>textures[%1] has no PNG, JPEG or WebP image</source>
        <translation>textures[%1]에 PNG, JPEG 또는 WebP 이미지가 없습니다</translation>
    </message>
    <message>
        <source>the node hierarchy has a cycle</source>
        <translation>노드 계층에 순환이 있습니다</translation>
    </message>
    <message>
        <source>meshes[%1] uses the joint index %2, but skins[%3] has %4 joints</source>
        <translation>meshes[%1]이(가) 조인트 인덱스 %2을(를) 사용하지만 skins[%3]의 조인트는 %4개입니다</translation>
    </message>
    <message>
        <source>skins[%1] has fewer inverse bind matrices than joints</source>
        <translation>skins[%1]의 역 바인드 행렬이 조인트보다 적습니다</translation>
    </message>
    <message>
        <source>no node of the model&apos;s scene has a mesh</source>
        <translation>모델의 장면에 메시가 있는 노드가 없습니다</translation>
    </message>
    <message>
        <source>in meshes[%1], %2</source>
        <translation>meshes[%1]에서 %2</translation>
    </message>
    <message>
        <source>the Draco data is invalid (%1)</source>
        <translation>Draco 데이터가 올바르지 않습니다(%1)</translation>
    </message>
    <message>
        <source>%1 has %2 elements, but there are %3 vertices</source>
        <translation>%1의 요소는 %2개이지만 정점은 %3개입니다</translation>
    </message>
    <message>
        <source>the Draco data has no attribute %1</source>
        <translation>Draco 데이터에 %1 속성이 없습니다</translation>
    </message>
    <message>
        <source>the primitive mode %1 is invalid</source>
        <translation>프리미티브 모드 %1이(가) 올바르지 않습니다</translation>
    </message>
    <message>
        <source>the vertex index %1 is out of range for %2 vertices</source>
        <translation>정점 인덱스 %1이(가) 정점 %2개의 범위를 벗어납니다</translation>
    </message>
    <message>
        <source>the model has %1 points or lines, over the limit of %2</source>
        <translation>모델의 점 또는 선이 %1개로 한도 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>a draw call has one primitive type, so only the model&apos;s triangles are drawn, not its lines or points</source>
        <translation>드로우 콜의 프리미티브 유형은 하나이므로 모델의 삼각형만 그리고 선과 점은 그리지 않습니다</translation>
    </message>
    <message>
        <source>a draw call has one primitive type, so only the model&apos;s lines are drawn, not its points</source>
        <translation>드로우 콜의 프리미티브 유형은 하나이므로 모델의 선만 그리고 점은 그리지 않습니다</translation>
    </message>
    <message>
        <source>Testing the tasks with faulty solutions…</source>
        <translation>잘못된 답안으로 과제를 시험하는 중…</translation>
    </message>
    <message>
        <source>full-screen quad (automatic)</source>
        <translation>전체 화면 쿼드(자동)</translation>
    </message>
    <message>
        <source>%L1 lines</source>
        <translation>선 %L1개</translation>
    </message>
    <message>
        <source>from the preset</source>
        <translation>프리셋에서 가져옴</translation>
    </message>
    <message>
        <source>key states</source>
        <translation>키 상태</translation>
    </message>
    <message>
        <source>light direction, away from the light</source>
        <translation>광원 방향(광원에서 멀어지는 쪽)</translation>
    </message>
    <message>
        <source>The space is inferred from the code; set another with @space.</source>
        <translation>공간은 코드에서 추론됩니다. 다른 공간은 @space로 설정하세요.</translation>
    </message>
    <message>
        <source>Inferred coordinate space: %1</source>
        <translation>추론된 좌표 공간: %1</translation>
    </message>
    <message>
        <source>nothing is drawn: the geometry shader ends every strip after one vertex, but one primitive needs %1</source>
        <translation>아무것도 그려지지 않습니다: 지오메트리 셰이더가 모든 스트립을 정점 하나로 끝내지만 프리미티브 하나에는 %1개가 필요합니다</translation>
    </message>
    <message>
        <source>scene %1</source>
        <translation>%1 장면</translation>
    </message>
    <message>
        <source>extent of the models</source>
        <translation>모델의 범위</translation>
    </message>
    <message>
        <source>%1 × image size</source>
        <translation>%1 × 이미지 크기</translation>
    </message>
    <message>
        <source>--face is &quot;%1&quot;, but must be one of +X, -X, +Y, -Y, +Z, -Z</source>
        <translation>--face가 &quot;%1&quot;이지만 +X, -X, +Y, -Y, +Z, -Z 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>use this render target or image instead of the final image</source>
        <translation>최종 이미지 대신 이 렌더 타깃 또는 이미지 사용</translation>
    </message>
    <message>
        <source>face of cube targets: +X (the default), -X, +Y, -Y, +Z or -Z</source>
        <translation>큐브 타깃의 면: +X(기본값), -X, +Y, -Y, +Z, -Z</translation>
    </message>
    <message>
        <source>run this many frames and use the last, 1 by default</source>
        <translation>이 수만큼 프레임을 실행하고 마지막 프레임 사용, 기본값 1</translation>
    </message>
    <message>
        <source>no draw call writes a render target &quot;%1&quot;</source>
        <translation>렌더 타깃 &quot;%1&quot;에 쓰는 드로우 콜이 없습니다</translation>
    </message>
    <message>
        <source>--invocation requires X,Y,Z as integers from 0</source>
        <translation>--invocation에는 0 이상의 정수 X,Y,Z가 필요합니다</translation>
    </message>
    <message>
        <source>--fragments does not apply to a compute shader</source>
        <translation>--fragments는 컴퓨트 셰이더에 적용되지 않습니다</translation>
    </message>
    <message>
        <source>--instance cannot be combined with --pixel, which selects the visible instance</source>
        <translation>--instance는 보이는 인스턴스를 선택하는 --pixel과 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>instance</source>
        <translation>인스턴스</translation>
    </message>
    <message>
        <source>no invocation writes this pixel</source>
        <translation>이 픽셀에 쓰는 호출이 없습니다</translation>
    </message>
    <message>
        <source>gl_InvocationID in the control or geometry stage, or gl_GlobalInvocationID as X,Y,Z</source>
        <translation>제어 또는 지오메트리 스테이지의 gl_InvocationID, 또는 X,Y,Z 형식의 gl_GlobalInvocationID</translation>
    </message>
    <message>
        <source>gl_InstanceID of the vertex, patch or primitive</source>
        <translation>정점, 패치 또는 프리미티브의 gl_InstanceID</translation>
    </message>
    <message>
        <source>render requires -o FILE.png, .jpg, .exr, .gif, .mp4 or .webm</source>
        <translation>render에는 -o FILE.png, .jpg, .exr, .gif, .mp4 또는 .webm이 필요합니다</translation>
    </message>
    <message>
        <source>--turntable requires a .gif, .mp4 or .webm file, or ### in the file name</source>
        <translation>--turntable에는 .gif, .mp4, .webm 파일이나 ###이 들어간 파일 이름이 필요합니다</translation>
    </message>
    <message>
        <source>--turntable requires --frames N, with N greater than 1</source>
        <translation>--turntable에는 1보다 큰 --frames N이 필요합니다</translation>
    </message>
    <message>
        <source>a .png, .jpg or .exr image, in whose name ### writes one numbered file per frame; or a .gif, .mp4 or .webm of all frames</source>
        <translation>.png, .jpg, .exr 이미지(이름에 ###이 있으면 프레임마다 번호가 붙은 파일을 씀) 또는 모든 프레임을 담은 .gif, .mp4, .webm</translation>
    </message>
    <message>
        <source>rotate the scene once in --frames frames, with the time stopped</source>
        <translation>시간을 멈춘 채 --frames 프레임 동안 장면을 한 바퀴 회전</translation>
    </message>
    <message>
        <source>NAME=N,N,… or, for a subroutine uniform, NAME=FUNCTION</source>
        <translation>NAME=N,N,… 또는 서브루틴 유니폼의 경우 NAME=FUNCTION</translation>
    </message>
    <message>
        <source>no file matches this pattern</source>
        <translation>이 패턴과 일치하는 파일이 없습니다</translation>
    </message>
    <message>
        <source>the directory has no image file</source>
        <translation>디렉터리에 이미지 파일이 없습니다</translation>
    </message>
    <message>
        <source>bind an image, a directory of images or builtin:NAME to a sampler</source>
        <translation>이미지, 이미지 디렉터리 또는 builtin:NAME을 샘플러에 바인딩</translation>
    </message>
    <message>
        <source>override the value of a uniform, or select a subroutine by name</source>
        <translation>유니폼 값을 오버라이드하거나 서브루틴을 이름으로 선택</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>명령 팔레트…</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>레슨: %1</translation>
    </message>
    <message>
        <source>Type a command or a lesson</source>
        <translation>명령 또는 레슨 입력</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>버퍼</translation>
    </message>
    <message>
        <source>Storage &amp;Buffers</source>
        <translation>스토리지 버퍼(&amp;B)</translation>
    </message>
    <message>
        <source>Add C&amp;ompute Shader</source>
        <translation>컴퓨트 셰이더 추가(&amp;O)</translation>
    </message>
    <message>
        <source>Cube Face %1</source>
        <translation>큐브 면 %1</translation>
    </message>
    <message>
        <source>Frame the Scene and the Light</source>
        <translation>장면과 광원 전체 보기</translation>
    </message>
    <message>
        <source>Choose the gizmos and overlays</source>
        <translation>기즈모와 오버레이를 선택합니다</translation>
    </message>
    <message>
        <source>Return to the code</source>
        <translation>코드로 돌아가기</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Add or remove a cursor</source>
        <translation>커서 추가 또는 제거</translation>
    </message>
    <message>
        <source>Alt-click</source>
        <translation>Alt+클릭</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1이(가) 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>There is no image to copy</source>
        <translation>복사할 이미지가 없습니다</translation>
    </message>
    <message>
        <source>Copied an image of %1x%2 pixels</source>
        <translation>%1x%2 픽셀 이미지를 복사했습니다</translation>
    </message>
    <message>
        <source>Cop&amp;y to Clipboard</source>
        <translation>클립보드로 복사(&amp;Y)</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>애니메이션 내보내기(&amp;M)…</translation>
    </message>
    <message>
        <source>Cop&amp;y Image</source>
        <translation>이미지 복사(&amp;Y)</translation>
    </message>
    <message>
        <source>Reset Lesson</source>
        <translation>레슨 초기화</translation>
    </message>
    <message>
        <source>Reopen the lesson without your changes</source>
        <translation>변경 내용 없이 레슨을 다시 엽니다</translation>
    </message>
    <message>
        <source>Show or hide the problems</source>
        <translation>문제 목록을 표시하거나 숨깁니다</translation>
    </message>
    <message>
        <source>Problem count</source>
        <translation>문제 수</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>문제 없음</translation>
    </message>
    <message>
        <source>Go to the Lesson&apos;s &amp;Lines</source>
        <translation>레슨의 핵심 줄로 이동(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open on the Selected Lines</source>
        <translation>선택한 줄에서 열리도록 설정(&amp;O)</translation>
    </message>
    <message>
        <source>a preset can open only on the lines of an enabled stage</source>
        <translation>프리셋은 활성화된 스테이지의 줄에서만 열 수 있습니다</translation>
    </message>
    <message>
        <source>Set Opening Lines</source>
        <translation>시작 줄 설정</translation>
    </message>
    <message>
        <source>Once saved, this preset opens on the highlighted lines.</source>
        <translation>저장하면 이 프리셋은 강조된 줄에서 열립니다.</translation>
    </message>
    <message>
        <source>Texture Viewer</source>
        <translation>텍스처 뷰어</translation>
    </message>
    <message>
        <source>Focus &amp;Viewport or Code</source>
        <translation>뷰포트 또는 코드로 포커스 이동(&amp;V)</translation>
    </message>
    <message>
        <source>Viewport in a Separate Window</source>
        <translation>뷰포트를 별도 창으로</translation>
    </message>
    <message>
        <source>&amp;Maximize Viewport</source>
        <translation>뷰포트 최대화(&amp;M)</translation>
    </message>
    <message>
        <source>Full-Screen Viewport</source>
        <translation>뷰포트 전체 화면</translation>
    </message>
    <message>
        <source>Full-Screen Viewport On</source>
        <translation>뷰포트를 전체 화면으로 표시할 화면</translation>
    </message>
    <message>
        <source>Your last work cannot be reopened. %1</source>
        <translation>마지막 작업을 다시 열 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Viewport tools</source>
        <translation>뷰포트 도구</translation>
    </message>
    <message>
        <source>the built-in texture &quot;%1&quot; has layers, so it requires a sampler3D or a sampler2DArray</source>
        <translation>내장 텍스처 &quot;%1&quot;에는 레이어가 있으므로 sampler3D 또는 sampler2DArray가 필요합니다</translation>
    </message>
    <message>
        <source>a stack of %1 images requires a sampler3D or a sampler2DArray</source>
        <translation>이미지 %1개로 된 스택에는 sampler3D 또는 sampler2DArray가 필요합니다</translation>
    </message>
    <message>
        <source>a rectangle texture cannot have mip levels</source>
        <translation>사각형 텍스처에는 밉 레벨이 있을 수 없습니다</translation>
    </message>
    <message>
        <source>cube map faces require a samplerCube</source>
        <translation>큐브 맵 면에는 samplerCube가 필요합니다</translation>
    </message>
    <message>
        <source>an integer sampler requires an image with 8 or 16 bits per channel, not a floating-point one</source>
        <translation>정수 샘플러에는 부동 소수점 이미지가 아니라 채널당 8비트 또는 16비트 이미지가 필요합니다</translation>
    </message>
    <message>
        <source>the image stack has %1 layers, over the limit of %2</source>
        <translation>이미지 스택의 레이어가 %1개로, 한도인 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>the image is %1x%2 pixels, over a 3D texture&apos;s limit of %3 pixels in width or height</source>
        <translation>이미지가 %1x%2픽셀로, 3D 텍스처의 너비 또는 높이 한도인 %3픽셀을 넘습니다</translation>
    </message>
    <message>
        <source>%1 layers of %2x%3 pixels take %4 MiB, over the limit of %5 MiB</source>
        <translation>%2x%3픽셀 레이어 %1개는 %4 MiB로, 한도인 %5 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>the image is %1x%2 pixels, but the first layer is %3x%4</source>
        <translation>이미지가 %1x%2픽셀이지만 첫 레이어는 %3x%4입니다</translation>
    </message>
    <message>
        <source>mip level %1 requires %2 files, but has %3</source>
        <translation>밉 레벨 %1에는 파일이 %2개 필요하지만 %3개 있습니다</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>컴퓨트</translation>
    </message>
    <message>
        <source>compute shader</source>
        <translation>컴퓨트 셰이더</translation>
    </message>
    <message>
        <source>%1 of instance %2</source>
        <translation>인스턴스 %2의 %1</translation>
    </message>
    <message>
        <source>invocation %1 is out of range: the indices are 0,0,0 to %2</source>
        <translation>호출 %1이(가) 범위를 벗어났습니다: 인덱스는 0,0,0부터 %2까지입니다</translation>
    </message>
    <message>
        <source>the compute shader writes no image, so its invocations have no pixels</source>
        <translation>컴퓨트 셰이더가 이미지에 쓰지 않으므로 호출에 대응하는 픽셀이 없습니다</translation>
    </message>
    <message>
        <source>%1: %2 ms (%3 %), invocations %4</source>
        <translation>%1: %2 ms (%3 %), 호출 %4개</translation>
    </message>
    <message>
        <source>no fragment passes the stencil and depth tests; at pixel %1 the stencil value %2 fails the test with the reference %3</source>
        <translation>스텐실 테스트와 깊이 테스트를 통과하는 프래그먼트가 없습니다. 픽셀 %1에서 스텐실 값 %2이(가) 참조 값 %3에 대한 테스트에 실패합니다</translation>
    </message>
    <message>
        <source>no fragment passes the stencil and depth tests; at pixel %1 the depth %2 fails the depth function %3</source>
        <translation>스텐실 테스트와 깊이 테스트를 통과하는 프래그먼트가 없습니다. 픽셀 %1에서 깊이 %2이(가) 깊이 함수 %3을(를) 만족하지 않습니다</translation>
    </message>
    <message>
        <source>there is not enough memory for the buffer</source>
        <translation>버퍼에 필요한 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>failed the depth test against the initial depth</source>
        <translation>초기 깊이에 대한 깊이 테스트 실패</translation>
    </message>
    <message>
        <source>failed the stencil test against the value %1</source>
        <translation>값 %1에 대한 스텐실 테스트 실패</translation>
    </message>
    <message>
        <source>passed, but the draw call writes no color</source>
        <translation>통과했지만 드로우 콜이 색상을 쓰지 않음</translation>
    </message>
    <message>
        <source>no shader uses the storage block %1</source>
        <translation>스토리지 블록 %1을(를) 사용하는 셰이더가 없습니다</translation>
    </message>
    <message>
        <source>the trace reads %1 as it was before this draw call, without the writes of its earlier stages</source>
        <translation>추적은 앞선 스테이지의 쓰기가 반영되지 않은, 이 드로우 콜 이전의 %1을(를) 읽습니다</translation>
    </message>
    <message>
        <source>the values of %1 depend on the order of execution; this work group is traced as the first</source>
        <translation>%1의 값은 실행 순서에 따라 달라집니다. 이 워크 그룹이 가장 먼저 실행된 것으로 추적합니다</translation>
    </message>
    <message>
        <source>the values of %1 depend on the order of execution; this invocation is traced as the first</source>
        <translation>%1의 값은 실행 순서에 따라 달라집니다. 이 호출이 가장 먼저 실행된 것으로 추적합니다</translation>
    </message>
    <message>
        <source>submesh %1</source>
        <translation>서브메시 %1</translation>
    </message>
    <message>
        <source>%1, previous frame</source>
        <translation>%1, 이전 프레임</translation>
    </message>
    <message>
        <source>this line cannot be probed: tracing past barrier() runs the control shader several times, which would repeat its writes to buffers or images</source>
        <translation>이 줄은 조사할 수 없습니다: barrier() 이후를 추적하려면 제어 셰이더를 여러 번 실행해야 하므로 버퍼나 이미지에 대한 쓰기가 반복됩니다</translation>
    </message>
    <message>
        <source>%1, on face %2</source>
        <translation>%1, %2 면</translation>
    </message>
    <message>
        <source>at invocation %1</source>
        <translation>호출 %1에서</translation>
    </message>
    <message>
        <source>only a floating-point output at location 0 can be plotted</source>
        <translation>location 0의 부동소수점 출력만 그래프로 그릴 수 있습니다</translation>
    </message>
    <message>
        <source>cannot be combined with &quot;target&quot;: list every render target here</source>
        <translation>&quot;target&quot;과 함께 쓸 수 없습니다. 모든 렌더 타깃을 여기에 나열하세요</translation>
    </message>
    <message>
        <source>must list at least one image, and cannot be combined with &quot;file&quot; or &quot;faces&quot;</source>
        <translation>이미지를 하나 이상 나열해야 하며 &quot;file&quot; 또는 &quot;faces&quot;와 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>unknown file extension: use .vert, .tesc, .tese, .geom, .frag or .comp for a shader, .lamp for a preset, or .json for a Shadertoy export</source>
        <translation>알 수 없는 파일 확장자입니다: 셰이더에는 .vert, .tesc, .tese, .geom, .frag, .comp를, 프리셋에는 .lamp를, Shadertoy 내보내기 파일에는 .json을 사용하세요</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>blend mode</comment>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>항상 실패</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>작음</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>Less or equal</source>
        <translation>작거나 같음</translation>
    </message>
    <message>
        <source>Greater</source>
        <translation>큼</translation>
    </message>
    <message>
        <source>Not equal</source>
        <translation>같지 않음</translation>
    </message>
    <message>
        <source>Greater or equal</source>
        <translation>크거나 같음</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>항상 통과</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>0</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Source color</source>
        <translation>소스 색</translation>
    </message>
    <message>
        <source>One minus source color</source>
        <translation>1 - 소스 색</translation>
    </message>
    <message>
        <source>Source alpha</source>
        <translation>소스 알파</translation>
    </message>
    <message>
        <source>One minus source alpha</source>
        <translation>1 - 소스 알파</translation>
    </message>
    <message>
        <source>Destination color</source>
        <translation>대상 색</translation>
    </message>
    <message>
        <source>One minus destination color</source>
        <translation>1 - 대상 색</translation>
    </message>
    <message>
        <source>Destination alpha</source>
        <translation>대상 알파</translation>
    </message>
    <message>
        <source>One minus destination alpha</source>
        <translation>1 - 대상 알파</translation>
    </message>
    <message>
        <source>Constant color</source>
        <translation>상수 색</translation>
    </message>
    <message>
        <source>One minus constant color</source>
        <translation>1 - 상수 색</translation>
    </message>
    <message>
        <source>Constant alpha</source>
        <translation>상수 알파</translation>
    </message>
    <message>
        <source>One minus constant alpha</source>
        <translation>1 - 상수 알파</translation>
    </message>
    <message>
        <source>Source alpha saturate</source>
        <translation>소스 알파 포화</translation>
    </message>
    <message>
        <source>Source 1 color</source>
        <translation>소스 1 색</translation>
    </message>
    <message>
        <source>One minus source 1 color</source>
        <translation>1 - 소스 1 색</translation>
    </message>
    <message>
        <source>Source 1 alpha</source>
        <translation>소스 1 알파</translation>
    </message>
    <message>
        <source>One minus source 1 alpha</source>
        <translation>1 - 소스 1 알파</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>빼기</translation>
    </message>
    <message>
        <source>Reverse subtract</source>
        <translation>역순 빼기</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>증가</translation>
    </message>
    <message>
        <source>Increment wrap</source>
        <translation>증가(순환)</translation>
    </message>
    <message>
        <source>Decrement</source>
        <translation>감소</translation>
    </message>
    <message>
        <source>Decrement wrap</source>
        <translation>감소(순환)</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Line strip</source>
        <translation>선 스트립</translation>
    </message>
    <message>
        <source>Lines adjacency</source>
        <translation>인접 정보가 있는 선</translation>
    </message>
    <message>
        <source>Line strip adjacency</source>
        <translation>인접 정보가 있는 선 스트립</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Triangle strip</source>
        <translation>삼각형 스트립</translation>
    </message>
    <message>
        <source>Triangles adjacency</source>
        <translation>인접 정보가 있는 삼각형</translation>
    </message>
    <message>
        <source>World origin</source>
        <translation>월드 원점</translation>
    </message>
    <message>
        <source>Color cube</source>
        <translation>색 큐브</translation>
    </message>
    <message>
        <source>Depth cube</source>
        <translation>깊이 큐브</translation>
    </message>
    <message>
        <source>%1 is unbound: a %2 is not supported</source>
        <translation>%1이(가) 바인딩되지 않았습니다. %2은(는) 지원되지 않습니다</translation>
    </message>
    <message>
        <source>%1 reads zero, because every draw call that renders to %2 is disabled</source>
        <translation>%2에 렌더링하는 드로우 콜이 모두 비활성화되어 %1은(는) 0을 읽습니다</translation>
    </message>
    <message>
        <source>%1 has %2 layers, over this driver&apos;s limit of %3</source>
        <translation>%1의 레이어가 %2개로, 이 드라이버의 한도인 %3개를 넘습니다</translation>
    </message>
    <message>
        <source>no shader declares a subroutine uniform named %1</source>
        <translation>%1 서브루틴 유니폼을 선언한 셰이더가 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a function of the subroutine uniform %2; compatible functions: %3</source>
        <translation>%1은(는) 서브루틴 유니폼 %2의 함수가 아닙니다. 호환되는 함수: %3</translation>
    </message>
    <message>
        <source>%1 is unbound: an image is a render target, so it must be 2D or a cube, not %2</source>
        <translation>%1이(가) 바인딩되지 않았습니다. 이미지는 렌더 타깃이므로 %2이(가) 아닌 2D 또는 큐브여야 합니다</translation>
    </message>
    <message>
        <source>the image %1 is unbound: no draw call writes a render target named %2</source>
        <translation>이미지 %1이(가) 바인딩되지 않았습니다. 렌더 타깃 %2에 쓰는 드로우 콜이 없습니다</translation>
    </message>
    <message>
        <source>the render target %1 has the format %2, which an image cannot access; use a sampler</source>
        <translation>렌더 타깃 %1의 형식 %2은(는) 이미지로 접근할 수 없습니다. 샘플러를 사용하세요</translation>
    </message>
    <message>
        <source>the image %1 is declared as %2, but the render target %3 has the format %4</source>
        <translation>이미지 %1은(는) %2(으)로 선언되었지만 렌더 타깃 %3의 형식은 %4입니다</translation>
    </message>
    <message>
        <source>the storage block %1 has no buffer, so it starts at zero in every draw call</source>
        <translation>스토리지 블록 %1에 버퍼가 없어 드로우 콜마다 0에서 시작합니다</translation>
    </message>
    <message>
        <source>add it to the preset: &quot;buffers&quot;: {&quot;%1&quot;: {&quot;size&quot;: %2}}</source>
        <translation>프리셋에 추가하세요: &quot;buffers&quot;: {&quot;%1&quot;: {&quot;size&quot;: %2}}</translation>
    </message>
    <message>
        <source>the buffer %1 has %2 bytes, but this storage block needs %3</source>
        <translation>버퍼 %1은(는) %2바이트이지만 이 스토리지 블록에는 %3바이트가 필요합니다</translation>
    </message>
    <message>
        <source>no draw call writes the buffer %1, so it reads as zero</source>
        <translation>버퍼 %1에 쓰는 드로우 콜이 없어 0으로 읽힙니다</translation>
    </message>
    <message>
        <source>the render target %1 is a cube map of the format %2, so it requires a %3, not a %4</source>
        <translation>렌더 타깃 %1은(는) 형식이 %2인 큐브 맵이므로 %4이(가) 아닌 %3이(가) 필요합니다</translation>
    </message>
    <message>
        <source>the render target %1 is a 2D texture of the format %2, so it requires a %3, not a %4</source>
        <translation>렌더 타깃 %1은(는) 형식이 %2인 2D 텍스처이므로 %4이(가) 아닌 %3이(가) 필요합니다</translation>
    </message>
    <message>
        <source>did you mean the render target %1?</source>
        <translation>렌더 타깃 %1을(를) 의도했나요?</translation>
    </message>
    <message>
        <source>there is no render target or mesh texture named %1</source>
        <translation>이름이 %1인 렌더 타깃이나 메시 텍스처가 없습니다</translation>
    </message>
    <message>
        <source>bind an image or a built-in texture to it</source>
        <translation>이미지 또는 내장 텍스처를 바인딩하세요</translation>
    </message>
    <message>
        <source>bind an image to it, or one of the render targets: %1</source>
        <translation>이미지 또는 다음 렌더 타깃 중 하나를 바인딩하세요: %1</translation>
    </message>
    <message>
        <source>%1 is unbound, so it reads the placeholder texture &quot;%2&quot;</source>
        <translation>%1이(가) 바인딩되지 않아 플레이스홀더 텍스처 &quot;%2&quot;을(를) 읽습니다</translation>
    </message>
    <message>
        <source>the constant array %1 has %2 scalars, over this driver&apos;s limit of %3; store it in a texture</source>
        <translation>상수 배열 %1의 스칼라가 %2개로 이 드라이버의 한도 %3개를 넘습니다. 텍스처에 저장하세요</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>JPEG image</source>
        <translation>JPEG 이미지</translation>
    </message>
    <message>
        <source>OpenEXR image, 32-bit float</source>
        <translation>OpenEXR 이미지, 32비트 부동소수점</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>애니메이션 GIF</translation>
    </message>
    <message>
        <source>MP4 video, H.264</source>
        <translation>MP4 동영상, H.264</translation>
    </message>
    <message>
        <source>WebM video, VP9</source>
        <translation>WebM 동영상, VP9</translation>
    </message>
    <message>
        <source>GIF, MP4 and WebM require ffmpeg, which was not found on PATH; install the ffmpeg package, or export numbered images</source>
        <translation>GIF, MP4, WebM에는 ffmpeg가 필요하지만 PATH에서 찾지 못했습니다. ffmpeg 패키지를 설치하거나 번호가 붙은 이미지로 내보내세요</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1을(를) 시작할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>내보내기가 취소되었습니다</translation>
    </message>
    <message>
        <source>it crashed or was killed</source>
        <translation>비정상 종료되었거나 강제 종료되었습니다</translation>
    </message>
    <message>
        <source>it exited with status %1</source>
        <translation>종료 코드 %1(으)로 끝났습니다</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg가 실패했습니다: %1</translation>
    </message>
    <message>
        <source>cannot encode the image</source>
        <translation>이미지를 인코딩할 수 없습니다</translation>
    </message>
    <message>
        <source>MP4 requires an even width and height, so the edge pixels are repeated to fill %1x%2</source>
        <translation>MP4는 너비와 높이가 짝수여야 하므로 가장자리 픽셀을 반복해 %1x%2 크기로 채웁니다</translation>
    </message>
    <message>
        <source>the format does not support %1 frames per second, so the file plays at %2</source>
        <translation>이 형식은 초당 %1프레임을 지원하지 않으므로 파일은 초당 %2프레임으로 재생됩니다</translation>
    </message>
    <message>
        <source>it wrote no output</source>
        <translation>출력을 쓰지 않았습니다</translation>
    </message>
    <message>
        <source>the draw call&apos;s topology is %1, but the geometry shader takes %2</source>
        <translation>드로우 콜의 토폴로지는 %1이지만 지오메트리 셰이더의 입력은 %2입니다</translation>
    </message>
    <message>
        <source>the mesh has no primitive of the topology %1</source>
        <translation>메시에 토폴로지 %1의 프리미티브가 없습니다</translation>
    </message>
    <message>
        <source>the vertex count %1 is not a multiple of %2: the last %3 form an incomplete primitive, which is not drawn</source>
        <translation>정점 수 %1은(는) %2의 배수가 아닙니다. 마지막 %3개는 불완전한 프리미티브여서 그려지지 않습니다</translation>
    </message>
    <message>
        <source>%1 instances of %2 primitives exceed the limit of %3 primitives in one draw call</source>
        <translation>프리미티브 %2개의 인스턴스 %1개는 드로우 콜 하나의 프리미티브 한도 %3개를 넘습니다</translation>
    </message>
    <message>
        <source>&quot;dispatch&quot; has no effect without a compute shader</source>
        <translation>컴퓨트 셰이더가 없으면 &quot;dispatch&quot;는 효과가 없습니다</translation>
    </message>
    <message>
        <source>&quot;topology&quot; has no effect without a vertex shader</source>
        <translation>정점 셰이더가 없으면 &quot;topology&quot;는 효과가 없습니다</translation>
    </message>
    <message>
        <source>&quot;instances&quot; has no effect on a compute shader; set &quot;dispatch&quot;</source>
        <translation>&quot;instances&quot;는 컴퓨트 셰이더에 효과가 없습니다. &quot;dispatch&quot;를 설정하세요</translation>
    </message>
    <message>
        <source>the output %1 has location %2, where the draw call has no render target, so it is discarded</source>
        <translation>출력 %1의 로케이션 %2에는 드로우 콜의 렌더 타깃이 없어 값이 버려집니다</translation>
    </message>
    <message>
        <source>the displayed image has location 0; list more render targets in &quot;targets&quot;</source>
        <translation>표시되는 이미지의 로케이션은 0입니다. &quot;targets&quot;에 렌더 타깃을 더 나열하세요</translation>
    </message>
    <message>
        <source>the output %1 has index 1, but no blend factor uses the second source</source>
        <translation>출력 %1의 인덱스는 1이지만 두 번째 소스를 쓰는 블렌드 계수가 없습니다</translation>
    </message>
    <message>
        <source>the output %1 must have the components of a %2vec4, because %3 has the format %4</source>
        <translation>%3의 형식이 %4이므로 출력 %1의 성분은 %2vec4와 같아야 합니다</translation>
    </message>
    <message>
        <source>the displayed image</source>
        <translation>표시되는 이미지</translation>
    </message>
    <message>
        <source>the fragment shader writes no output at location %1, so that render target is unchanged</source>
        <translation>프래그먼트 셰이더가 로케이션 %1에 출력을 쓰지 않아 해당 렌더 타깃은 바뀌지 않습니다</translation>
    </message>
    <message>
        <source>no sampler or image reads %1, so what is stored to it has no effect</source>
        <translation>%1을(를) 읽는 샘플러나 이미지가 없어 저장한 값은 효과가 없습니다</translation>
    </message>
    <message>
        <source>the compute shader has no image named %1, so it does not write that render target</source>
        <translation>컴퓨트 셰이더에 이미지 %1이(가) 없어 해당 렌더 타깃에 쓰지 않습니다</translation>
    </message>
    <message>
        <source>no shader declares a storage block named %1</source>
        <translation>스토리지 블록 %1을(를) 선언한 셰이더가 없습니다</translation>
    </message>
    <message>
        <source>the render target %1 has the kind %2, so its format cannot be %3</source>
        <translation>렌더 타깃 %1의 종류가 %2이므로 형식은 %3일 수 없습니다</translation>
    </message>
    <message>
        <source>the render target %1 cannot have mipmaps, because OpenGL does not generate them for the format %2</source>
        <translation>OpenGL이 형식 %2의 밉맵을 생성하지 않으므로 렌더 타깃 %1에는 밉맵을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the render target %1 is %2, but the faces of a cube must be square</source>
        <translation>렌더 타깃 %1의 크기는 %2이지만 큐브의 면은 정사각형이어야 합니다</translation>
    </message>
    <message>
        <source>a cube target cannot be rendered from a directional light, which has no position</source>
        <translation>방향 광원에는 위치가 없어 그 시점에서 큐브 타깃을 렌더링할 수 없습니다</translation>
    </message>
    <message>
        <source>the viewpoint &quot;origin&quot; requires a cube target</source>
        <translation>시점 &quot;origin&quot;에는 큐브 타깃이 필요합니다</translation>
    </message>
    <message>
        <source>a draw call can have at most %1 color targets and one depth target</source>
        <translation>드로우 콜에는 색 타깃을 최대 %1개, 깊이 타깃을 하나만 둘 수 있습니다</translation>
    </message>
    <message>
        <source>%1 is written twice by this draw call, as a render target or as an image</source>
        <translation>이 드로우 콜이 %1에 렌더 타깃 또는 이미지로 두 번 씁니다</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be rendered together, because only one is a cube</source>
        <translation>%1와(과) %2은(는) 하나만 큐브여서 함께 렌더링할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is %2 and %3 is %4, but the targets of one draw call must have the same size</source>
        <translation>%1은(는) %2이고 %3은(는) %4이지만 한 드로우 콜의 타깃은 크기가 같아야 합니다</translation>
    </message>
    <message>
        <source>%1 is the name of both a buffer and a render target</source>
        <translation>%1은(는) 버퍼와 렌더 타깃에 모두 쓰인 이름입니다</translation>
    </message>
    <message>
        <source>%1 is a subroutine uniform, which expects the name of a function</source>
        <translation>%1은(는) 서브루틴 유니폼이므로 함수 이름이 필요합니다</translation>
    </message>
    <message>
        <source>Change to &apos;%1&apos;</source>
        <translation>&apos;%1&apos;(으)로 변경</translation>
    </message>
    <message>
        <source>Insert &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 삽입</translation>
    </message>
    <message>
        <source>Rename to &apos;%1&apos;</source>
        <translation>&apos;%1&apos;(으)로 이름 바꾸기</translation>
    </message>
    <message>
        <source>Declare &apos;%1&apos; earlier</source>
        <translation>&apos;%1&apos;을(를) 앞에 선언</translation>
    </message>
    <message>
        <source>a compute shader requires OpenGL 4.3, but the driver supports only %1</source>
        <translation>컴퓨트 셰이더에는 OpenGL 4.3이 필요하지만 드라이버는 %1까지만 지원합니다</translation>
    </message>
    <message>
        <source>a storage block requires OpenGL 4.3, but the driver supports only %1</source>
        <translation>스토리지 블록에는 OpenGL 4.3이 필요하지만 드라이버는 %1까지만 지원합니다</translation>
    </message>
    <message>
        <source>an image uniform requires OpenGL 4.2, but the driver supports only %1</source>
        <translation>이미지 유니폼에는 OpenGL 4.2가 필요하지만 드라이버는 %1까지만 지원합니다</translation>
    </message>
    <message>
        <source>the compute shader does not declare its work group size: add a line such as layout(local_size_x = 8, local_size_y = 8) in;</source>
        <translation>컴퓨트 셰이더가 워크 그룹 크기를 선언하지 않았습니다: layout(local_size_x = 8, local_size_y = 8) in; 같은 줄을 추가하세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already declared at line %2 of %3</source>
        <translation>&apos;%1&apos;은(는) %3의 %2번 줄에 이미 선언되어 있습니다</translation>
    </message>
    <message>
        <source>the new name would capture the &apos;%1&apos; at line %2 of %3</source>
        <translation>%3의 %2번 줄에 있는 &apos;%1&apos;이(가) 이름을 바꾼 선언을 가리키게 됩니다</translation>
    </message>
    <message>
        <source>another &apos;%1&apos; would hide the new name at line %2 of %3</source>
        <translation>%3의 %2번 줄에서 다른 &apos;%1&apos;이(가) 새 이름을 가리게 됩니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already the name of a macro or a built-in</source>
        <translation>&apos;%1&apos;은(는) 이미 매크로 또는 내장 기호의 이름입니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of a token that ## or a line continuation joins</source>
        <translation>&apos;%1&apos;은(는) ## 또는 줄 연속으로 이어 붙인 토큰의 일부입니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is built in or predefined</source>
        <translation>&apos;%1&apos;은(는) 내장되어 있거나 미리 정의되어 있습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not declared in these shaders</source>
        <translation>&apos;%1&apos;은(는) 이 셰이더들에 선언되어 있지 않습니다</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; has a fixed meaning</source>
        <translation>&apos;%1&apos; 이름은 의미가 고정되어 있습니다</translation>
    </message>
    <message>
        <source>a name has only ASCII letters, digits and _, and does not start with a digit</source>
        <translation>이름에는 ASCII 문자, 숫자, _만 쓸 수 있고 숫자로 시작할 수 없습니다</translation>
    </message>
    <message>
        <source>names that start with gl_, GL_ or lw_, or contain __, are reserved</source>
        <translation>gl_, GL_, lw_로 시작하거나 __를 포함하는 이름은 예약되어 있습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would hide the built-in function of that name</source>
        <translation>&apos;%1&apos;은(는) 같은 이름의 내장 함수를 가리게 됩니다</translation>
    </message>
    <message>
        <source>give the name without a stage&apos;s suffix, which each occurrence keeps</source>
        <translation>스테이지 접미사 없이 이름을 입력하세요. 접미사는 각 위치에서 유지됩니다</translation>
    </message>
    <message>
        <source>Replace the typographic operators</source>
        <translation>인쇄용 연산 기호 바꾸기</translation>
    </message>
    <message>
        <source>a compute shader must be the only stage of its draw call, which also has a %1: move one of them to a draw call of its own</source>
        <translation>컴퓨트 셰이더는 드로우 콜의 유일한 스테이지여야 하는데 %1도 있습니다: 둘 중 하나를 별도의 드로우 콜로 옮기세요</translation>
    </message>
    <message>
        <source>No invocation writes this pixel</source>
        <translation>이 픽셀에 쓰는 호출이 없습니다</translation>
    </message>
    <message>
        <source>a compute shader has no fragments</source>
        <translation>컴퓨트 셰이더에는 프래그먼트가 없습니다</translation>
    </message>
    <message>
        <source>a compute shader has no vertices</source>
        <translation>컴퓨트 셰이더에는 정점이 없습니다</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>컴퓨트</translation>
    </message>
    <message>
        <source>Add compute shader</source>
        <translation>컴퓨트 셰이더 추가</translation>
    </message>
    <message>
        <source>Add render target</source>
        <translation>렌더 타깃 추가</translation>
    </message>
    <message>
        <source>Remove render target</source>
        <translation>렌더 타깃 제거</translation>
    </message>
    <message>
        <source>Reorder render targets</source>
        <translation>렌더 타깃 순서 변경</translation>
    </message>
    <message>
        <source>the value of &apos;%1&apos; depends on the old name in a way that no binding can express, so the image would change</source>
        <translation>&apos;%1&apos;의 값이 바인딩으로 표현할 수 없는 방식으로 이전 이름에 의존하므로 이미지가 바뀌게 됩니다</translation>
    </message>
    <message>
        <source>the names of its inputs determine whether this shader is a post effect</source>
        <translation>이 셰이더가 후처리 효과인지는 입력의 이름으로 결정됩니다</translation>
    </message>
    <message>
        <source>the text has changed, so this edit no longer applies</source>
        <translation>텍스트가 바뀌어 이 편집을 더 이상 적용할 수 없습니다</translation>
    </message>
    <message>
        <source>the draw calls that share this name need different bindings for it</source>
        <translation>이 이름을 공유하는 드로우 콜들에 서로 다른 바인딩이 필요합니다</translation>
    </message>
    <message>
        <source>without a vertex shader, the name of an input selects its value; enable the vertex stage first</source>
        <translation>정점 셰이더가 없으면 입력의 이름으로 값이 정해집니다. 먼저 정점 스테이지를 활성화하세요</translation>
    </message>
    <message>
        <source>the new name would cause an error: %1</source>
        <translation>새 이름은 오류를 일으킵니다: %1</translation>
    </message>
    <message>
        <source>Change buffer %1</source>
        <translation>버퍼 %1 변경</translation>
    </message>
    <message>
        <source>Add buffer</source>
        <translation>버퍼 추가</translation>
    </message>
    <message>
        <source>The size in bytes of the buffer behind the storage blocks of this name.</source>
        <translation>이 이름의 스토리지 블록이 쓰는 버퍼의 크기(바이트)입니다.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>바이트</translation>
    </message>
    <message>
        <source>bytes, from the block</source>
        <translation>바이트, 블록 크기</translation>
    </message>
    <message>
        <source>Set dispatch</source>
        <translation>디스패치 설정</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>디스패치</translation>
    </message>
    <message>
        <source>work groups</source>
        <translation>작업 그룹</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Set instance count</source>
        <translation>인스턴스 수 설정</translation>
    </message>
    <message>
        <source>Set topology</source>
        <translation>토폴로지 설정</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>인스턴스</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>토폴로지</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>고급</translation>
    </message>
    <message>
        <source>Click to show %1 in the viewport, or double-click for the texture viewer</source>
        <translation>클릭하면 %1을(를) 뷰포트에 표시하고, 더블 클릭하면 텍스처 뷰어를 엽니다</translation>
    </message>
    <message>
        <source>Cube face</source>
        <translation>큐브 면</translation>
    </message>
    <message>
        <source>The face of cube targets that the thumbnails, the viewport and the probe show.</source>
        <translation>썸네일, 뷰포트, 프로브에 표시되는 큐브 타깃의 면입니다.</translation>
    </message>
    <message>
        <source>Source factor</source>
        <translation>소스 계수</translation>
    </message>
    <message>
        <source>Dest. factor</source>
        <translation>대상 계수</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>블렌드 식</translation>
    </message>
    <message>
        <source>Dest. alpha</source>
        <translation>대상 알파</translation>
    </message>
    <message>
        <source>Alpha equation</source>
        <translation>알파 블렌드 식</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>상수</translation>
    </message>
    <message>
        <source>On stencil fail</source>
        <translation>스텐실 실패 시</translation>
    </message>
    <message>
        <source>On depth fail</source>
        <translation>깊이 실패 시</translation>
    </message>
    <message>
        <source>On pass</source>
        <translation>통과 시</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>함수</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>참조값</translation>
    </message>
    <message>
        <source>Read mask</source>
        <translation>읽기 마스크</translation>
    </message>
    <message>
        <source>Write mask</source>
        <translation>쓰기 마스크</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>스텐실</translation>
    </message>
    <message>
        <source>Separate operations</source>
        <translation>별도 연산</translation>
    </message>
    <message>
        <source>Depth function</source>
        <translation>깊이 함수</translation>
    </message>
    <message>
        <source>Color write</source>
        <translation>색상 쓰기</translation>
    </message>
    <message>
        <source>Stencil test</source>
        <translation>스텐실 테스트</translation>
    </message>
    <message>
        <source>Show in texture viewer</source>
        <translation>텍스처 뷰어에 표시</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>밉맵</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>타깃 %1</translation>
    </message>
    <message>
        <source>depth buffer</source>
        <translation>깊이 버퍼</translation>
    </message>
    <message>
        <source>location %1</source>
        <translation>로케이션 %1</translation>
    </message>
    <message>
        <source>render target of an image</source>
        <translation>이미지의 렌더 타깃</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>Open image stack…</source>
        <translation>이미지 스택 열기…</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>%1 면</translation>
    </message>
    <message>
        <source>Subroutines</source>
        <translation>서브루틴</translation>
    </message>
    <message>
        <source>unexpected %1</source>
        <translation>예상하지 못한 %1</translation>
    </message>
    <message>
        <source>missing %1</source>
        <translation>%1이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1 is repeated: group the first with braces</source>
        <translation>%1이(가) 중복되었습니다: 앞의 것을 중괄호로 묶으세요</translation>
    </message>
    <message>
        <source>%1 is missing an argument</source>
        <translation>%1에 인수가 없습니다</translation>
    </message>
    <message>
        <source>%1 takes plain text in braces</source>
        <translation>%1에는 중괄호로 묶은 일반 텍스트가 필요합니다</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>중첩이 %1단계를 초과합니다</translation>
    </message>
    <message>
        <source>unknown command %1</source>
        <translation>알 수 없는 명령 %1</translation>
    </message>
    <message>
        <source>%1 must be followed by a delimiter</source>
        <translation>%1 뒤에는 구분 기호가 와야 합니다</translation>
    </message>
    <message>
        <source>unknown environment %1</source>
        <translation>알 수 없는 환경 %1</translation>
    </message>
    <message>
        <source>longer than %1 characters</source>
        <translation>%1자를 초과합니다</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>히스토그램</translation>
    </message>
    <message>
        <source>The histogram of the displayed range. Drag to narrow the range.</source>
        <translation>표시 범위의 히스토그램입니다. 드래그하여 범위를 좁힙니다.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Fit the range</source>
        <translation>범위 맞춤</translation>
    </message>
    <message>
        <source>Fit the range to the displayed channels. When off, it returns to 0 to 1.</source>
        <translation>표시된 채널에 범위를 맞춥니다. 끄면 0~1로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Black point</source>
        <translation>검은색 기준값</translation>
    </message>
    <message>
        <source>White point</source>
        <translation>흰색 기준값</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1~%2, 평균 %3</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite samples</source>
        <translation>NaN 샘플 %1개, 무한대 샘플 %2개</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite texels</source>
        <translation>NaN 텍셀 %1개, 무한대 텍셀 %2개</translation>
    </message>
    <message>
        <source>one sample per %1 × %1 texels</source>
        <translation>%1 × %1 텍셀마다 샘플 하나</translation>
    </message>
    <message>
        <source>Texture statistics</source>
        <translation>텍스처 통계</translation>
    </message>
    <message>
        <source>Encode linear values for the display</source>
        <translation>선형 값을 디스플레이용으로 인코딩</translation>
    </message>
    <message>
        <source>Mark NaN</source>
        <translation>NaN 표시</translation>
    </message>
    <message>
        <source>Show NaN in magenta and infinity in cyan</source>
        <translation>NaN을 자홍색으로, 무한대를 청록색으로 표시</translation>
    </message>
    <message>
        <source>the point light already casts shadows into a depth cube map</source>
        <translation>점 광원이 이미 깊이 큐브 맵으로 그림자를 만들고 있습니다</translation>
    </message>
    <message>
        <source>it has changed since the last frame</source>
        <translation>마지막 프레임 이후 셰이더가 바뀌었습니다</translation>
    </message>
    <message>
        <source>its main function is generated, or comes from an include or a macro</source>
        <translation>main 함수가 자동 생성되었거나 인클루드 또는 매크로에 있습니다</translation>
    </message>
    <message>
        <source>it redeclares gl_FragCoord</source>
        <translation>gl_FragCoord를 다시 선언합니다</translation>
    </message>
    <message>
        <source>it uses neither the light&apos;s color nor exactly one color output</source>
        <translation>광원 색을 쓰지 않고, 색 출력도 정확히 하나가 아닙니다</translation>
    </message>
    <message>
        <source>its main function returns in an include or a macro</source>
        <translation>main 함수가 인클루드 또는 매크로 안에서 반환합니다</translation>
    </message>
    <message>
        <source>its program has errors</source>
        <translation>프로그램에 오류가 있습니다</translation>
    </message>
    <message>
        <source>the shader was not edited to receive the shadow, because %1</source>
        <translation>그림자를 받도록 셰이더를 수정하지 못했습니다. 이유: %1</translation>
    </message>
</context>
<context>
    <name>lampwork::TraceModel</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>uniforms</source>
        <translation>유니폼</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>last values</source>
        <translation>마지막 값</translation>
    </message>
</context>
<context>
    <name>lampwork::TraceStepper</name>
    <message>
        <source>The condition on line %1 is invalid: %2.</source>
        <translation>%1번 줄의 조건이 잘못되었습니다: %2.</translation>
    </message>
    <message>
        <source>The trace has no statement on line %1.</source>
        <translation>추적에 %1번 줄의 문장이 없습니다.</translation>
    </message>
    <message>
        <source>not in scope</source>
        <translation>유효 범위 밖</translation>
    </message>
    <message>
        <source>There is no trace to step through.</source>
        <translation>단계 실행할 추적이 없습니다.</translation>
    </message>
</context>
<context>
    <name>lampwork::TraceView</name>
    <message>
        <source>Probed values</source>
        <translation>조사한 값</translation>
    </message>
    <message>
        <source>Visualize as &amp;Color</source>
        <translation>색상으로 시각화(&amp;C)</translation>
    </message>
    <message>
        <source>Draw as &amp;Arrow</source>
        <translation>화살표로 그리기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go to Line</source>
        <translation>줄로 이동(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>In the Same Space as Other Vectors</source>
        <translation>다른 벡터와 같은 공간</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 기준</translation>
    </message>
    <message>
        <source>No Arrow</source>
        <translation>화살표 없음</translation>
    </message>
</context>
<context>
    <name>lampwork::VariableView</name>
    <message>
        <source>Visualize &amp;Selection</source>
        <translation>선택 영역 시각화(&amp;S)</translation>
    </message>
    <message>
        <source>Place the cursor on a variable, or select an expression, to visualize it.</source>
        <translation>시각화하려면 커서를 변수에 놓거나 표현식을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>lampwork::VertexTable</name>
    <message>
        <source>Output vertices</source>
        <translation>출력 정점</translation>
    </message>
</context>
<context>
    <name>lampwork::ViewCommands</name>
    <message>
        <source>%1 Stage</source>
        <translation>%1 스테이지</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>다음 탭</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>Two Stages &amp;Side by Side</source>
        <translation>두 스테이지 나란히 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>자동 줄 바꿈(&amp;W)</translation>
    </message>
    <message>
        <source>Fold or Unfold Block</source>
        <translation>블록 접기/펼치기</translation>
    </message>
    <message>
        <source>Fold All</source>
        <translation>모두 접기</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>모두 펼치기</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>글자 크게(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>글자 작게(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>기본 글자 크기(&amp;N)</translation>
    </message>
    <message>
        <source>Enable or Disable Stage</source>
        <translation>스테이지 활성화/비활성화</translation>
    </message>
</context>
<context>
    <name>lampwork::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>Arrow keys orbit, with Shift they pan, plus and minus zoom, and F frames all.</source>
        <translation>방향키로 회전, Shift+방향키로 이동, 더하기와 빼기 키로 확대/축소하고, F 키로 전체를 봅니다.</translation>
    </message>
    <message>
        <source>The viewport has the keyboard focus. Press F6 to type in the code.</source>
        <translation>키보드 포커스가 뷰포트에 있습니다. 코드에 입력하려면 F6을 누르세요.</translation>
    </message>
</context>
<context>
    <name>lampwork::ViewportDock</name>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>Press Esc to leave full screen</source>
        <translation>전체 화면을 끝내려면 Esc를 누르세요</translation>
    </message>
</context>
</TS>
