lampwork_add_library(core_grading
    SOURCES
        bundle/CheckFiles.cpp bundle/DependencyCollector.cpp bundle/Handout.cpp bundle/HandoutAudit.cpp
        bundle/NotesImages.cpp bundle/Pack.cpp bundle/PackContents.cpp
        bundle/Scenes.cpp bundle/StoredExpectation.cpp
        evaluation/Candidate.cpp evaluation/CandidateEvaluation.cpp evaluation/CandidateRenderer.cpp
        evaluation/Evaluation.cpp evaluation/EvaluationCache.cpp evaluation/FileMatching.cpp
        evaluation/GradingReference.cpp evaluation/ReferenceValidation.cpp evaluation/StudentMessages.cpp
        evaluation/Submission.cpp evaluation/TaskExpectation.cpp evaluation/TestViews.cpp
        evaluation/ViewComparison.cpp evaluation/ViewVariations.cpp
        matching/BlockAlignment.cpp matching/RegionMatching.cpp matching/RegionSplicer.cpp matching/SourceSyntax.cpp
        matching/StageReplacer.cpp matching/SupportCode.cpp matching/SyntaxErrorLocation.cpp
        mutation/Mutation.cpp mutation/MutationTesting.cpp
        values/AssertionProgram.cpp values/FreeConstants.cpp values/LeastSquares.cpp values/RiskyOperations.cpp
        values/SampleDecoding.cpp values/TaskScope.cpp values/UndefinedUse.cpp values/ValueChannel.cpp
        values/ValueInstrumenter.cpp values/ValueRecorder.cpp values/ValueSites.cpp
        lms/Archive.cpp lms/CsvTable.cpp lms/DownloadNames.cpp lms/PlatformGradebook.cpp lms/StagedSubmission.cpp
        lms/SubmissionSource.cpp
        similarity/SimilaritySearch.cpp similarity/SyntaxFingerprint.cpp similarity/TaskCode.cpp
        report/ClassAnalyzer.cpp report/ClassGrader.cpp report/Gradebook.cpp report/JsonTree.cpp
        report/ManualGradeFile.cpp report/ReportAssetWriter.cpp report/ReportDirectory.cpp
        report/SubmissionGrader.cpp report/SubmissionIndex.cpp
        report/exports/GradebookExport.cpp report/exports/JsonExport.cpp
        report/html/HtmlElements.cpp report/html/HtmlReport.cpp report/html/IndexPage.cpp
    LINK core_debugger
    PRIVATE_LINK PkgConfig::libarchive)
lampwork_add_resources(core_grading resources report.*)
