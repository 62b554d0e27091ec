lampwork_add_library(editors_grading WIDGETS
    SOURCES
        CommonWidgets.cpp CriteriaEditor.cpp ExportDialog.cpp ModalTask.cpp
        StudentTaskPanel.cpp TeacherTaskPanel.cpp
        dialog/GradingDialog.cpp dialog/GradingInputForm.cpp dialog/LiveView.cpp dialog/ManualGradeEditor.cpp
        dialog/ReviewPane.cpp dialog/SubmissionView.cpp
    LINK core_session
    PRIVATE_LINK editors_code_style)
