lampwork_add_library(core_glsl
    SOURCES
        CompiledStage.cpp Program.cpp StageAnalysis.cpp
        lexer/StrayCharacter.cpp lexer/Token.cpp
        preprocessor/Conditionals.cpp preprocessor/Directives.cpp preprocessor/HostConventions.cpp
        preprocessor/IncludeScanner.cpp
        preprocessor/Macros.cpp
        preprocessor/Preprocessor.cpp preprocessor/StageTokens.cpp preprocessor/Version.cpp
        syntax/DeclarationParser.cpp syntax/ExpressionParser.cpp syntax/Keywords.cpp syntax/Parser.cpp
        syntax/StatementParser.cpp syntax/SyntaxTree.cpp
        semantic/Analyzer.cpp semantic/BuiltInEvaluation.cpp semantic/BuiltIns.cpp semantic/CallAnalyzer.cpp
        semantic/Constant.cpp semantic/ConstantEvaluator.cpp semantic/DeclarationAnalyzer.cpp
        semantic/ExpressionAnalyzer.cpp semantic/LoopBounds.cpp semantic/ReachableCode.cpp semantic/SymbolTable.cpp
        semantic/TranslationUnit.cpp semantic/Type.cpp semantic/TypeRules.cpp semantic/OpaqueType.cpp
        reflection/Annotations.cpp reflection/InterfaceMatching.cpp reflection/Outputs.cpp reflection/Reflection.cpp
        reflection/StageInterface.cpp reflection/Subroutines.cpp reflection/TessellationLayout.cpp
        transforms/CompatibilityTable.cpp transforms/Dialect.cpp transforms/DriverWorkarounds.cpp
        transforms/ExplicitConversions.cpp transforms/HostDeclarations.cpp
        transforms/ImplicitDeclarations.cpp transforms/LegacySyntax.cpp
        transforms/LiteralHoisting.cpp transforms/LoopCheck.cpp transforms/NameConflicts.cpp
        transforms/OutputLocations.cpp transforms/Rewrite.cpp transforms/StageReduction.cpp transforms/ZeroInitialization.cpp
        generators/GeneratedStages.cpp generators/PassThrough.cpp generators/StageTemplates.cpp
        generators/DeclarationFormatter.cpp generators/StarterCode.cpp generators/ZeroValue.cpp
        diagnostics/Diagnose.cpp diagnostics/DriverLog.cpp diagnostics/FixSuggestions.cpp diagnostics/QuickFixes.cpp
        diagnostics/SemanticSuggestions.cpp diagnostics/SpellingSuggestion.cpp diagnostics/StageChecks.cpp
        diagnostics/GeometryOutput.cpp diagnostics/InterfaceFields.cpp diagnostics/UndefinedInputs.cpp
    LINK core_files)
lampwork_add_resources(core_glsl resources/glsl *.txt)
lampwork_add_resources(core_glsl resources/three *.glsl)
