lampwork_add_tests(test_notes WIDGETS SOURCES FormulaTest.cpp NotesViewTest.cpp LINK editors_notes)
