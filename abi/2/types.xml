<abi-corpus version='2.1'>
  <elf-function-symbols>
    <elf-symbol name='_Z4usesPN6aprkit10Difference4NearE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10DifferenceE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10EntryInputE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10Evaluation6StatusE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10EvaluationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10FileChangeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10InvocationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10LooseFilesE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10OptionInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10SourceFileE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10StatisticsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10SymbolKindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10TracePoint4KindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit10TracePointE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11AngelicPlan4OpenE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11AngelicPlanE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11AngelicSiteE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11BatchReport7SubjectE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11BatchReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11FaultChecksE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11InputCountsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11InputDriverE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11PageSectionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11SourceLinesE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TaskOptionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TestAdapterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TestChangesE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TestCommandE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TestOutcomeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TestSummaryE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TokenChangeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit11TracedValueE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12AssessReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12RegistrationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12RepairReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12SetUpContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12VerifyReport4StepE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12VerifyReport5ValueE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12VerifyReport6StatusE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit12VerifyReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13CommandResultE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13ComponentInfoE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13ComponentKindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13ExecutableRunE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13GeneratedTestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13OracleContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13PartialResultE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13RepairContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13SectionWriterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit13SpecificationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14AnalysisReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14AnalysisResult10ConclusionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14AnalysisResultE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14FaultLocalizerE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14LocalizeReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14TracedVariable4RootE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit14TracedVariableE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit15AnalysisContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit15BehaviourChangeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit15FormatSpecifierE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit15LocalizeContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit16PluginDescriptorE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit17InstrumentedBuild4PlanE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit17InstrumentedBuild6LaunchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit17InstrumentedBuild6ResultE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit17InstrumentedBuildE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit18DifferentialTesterE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit3Run5FaultE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit3RunE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4Edit4KindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4EditE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4HoleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4RoleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4TermE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4TestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit4TypeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5ErrorE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5InputE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5OfferE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5PatchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5ShardE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5SliceE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5StyleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5TermsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5Trace10EvaluationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5Trace6BranchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5TraceE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit5WeaveE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Answer4KindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6AnswerE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6BranchE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6ChecksE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6DefectE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6EngineE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Lexeme4KindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6LexemeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6MomentE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6OracleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6PhraseE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Sample6OriginE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Sample8RelationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6SampleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6ScalarE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Solver8Solution6StatusE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Solver8SolutionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6SolverE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6SourceE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6SymbolE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6Tracer7OptionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit6TracerE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7ContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7ExampleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7FailureE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7FindingE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7FixtureE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7ProgramE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7ProjectE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7SiftingE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7SuspectE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit7VerdictE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8AnalysisE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8ConcolicE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8Encoding5Check7OutcomeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8Encoding5CheckE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8EncodingE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8EvidenceE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8ExecutorE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8FragmentE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8FunctionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8LineNoteE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8LocationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8LogLevelE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8NodeKindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8ProgressE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8Question6OptionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8QuestionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8RegistryE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8RepairerE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8SpellingE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8TypeKindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8VariantsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit8WrappingE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9ByteRangeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9Diagnosis5StateE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9DiagnosisE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9DiscoveryE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9EndReasonE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9EvaluatorE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9JudgementE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9NamedDiffE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9SearchEndE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9TracedRun5VisitE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_Z4usesPN6aprkit9TracedRunE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='types.cpp' language='LANG_C_plus_plus_14'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8' id='89feb1ec'>
      <subrange length='1' type-id='f0981eeb' id='52f813b4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='160' id='664ac0b7'>
      <subrange length='20' type-id='f0981eeb' id='fdca39cf'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='32' id='8e0573fd'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='long double' size-in-bits='128' id='a0eb0f09'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <type-decl name='long long int' size-in-bits='64' id='95e97e60'/>
    <type-decl name='signed char' size-in-bits='8' id='28577a57'/>
    <class-decl name='_G_fpos_t' size-in-bits='128' is-struct='yes' visibility='default' id='62271717'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__pos' type-id='79989e9c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='__state' type-id='55e5b2b5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='_IO_FILE' size-in-bits='1728' is-struct='yes' visibility='default' id='ec1ed955'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='_flags' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='_IO_read_ptr' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='_IO_read_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='_IO_read_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='_IO_write_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='_IO_write_ptr' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='_IO_write_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='_IO_buf_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='_IO_buf_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='_IO_save_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='_IO_backup_base' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='_IO_save_end' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='_markers' type-id='e4c6fa61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='_chain' type-id='dca988a5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='_fileno' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='_flags2' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='_old_offset' type-id='79989e9c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='_cur_column' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1040'>
        <var-decl name='_vtable_offset' type-id='28577a57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1048'>
        <var-decl name='_shortbuf' type-id='89feb1ec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='_lock' type-id='cecf4ea7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='_offset' type-id='724e4de6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='_codecvt' type-id='570f8c59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='_wide_data' type-id='c65a1f29' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='_freeres_list' type-id='dca988a5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='_freeres_buf' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='__pad5' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='_mode' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1568'>
        <var-decl name='_unused2' type-id='664ac0b7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='__mbstate_t' size-in-bits='64' is-struct='yes' naming-typedef-id='55e5b2b5' visibility='default' id='87447a2e'>
      <member-type access='public'>
        <union-decl name='__anonymous_union__' size-in-bits='32' is-anonymous='yes' visibility='default' id='ac5ab595'>
          <data-member access='public'>
            <var-decl name='__wch' type-id='f0981eed' visibility='default'/>
          </data-member>
          <data-member access='public'>
            <var-decl name='__wchb' type-id='8e0573fd' visibility='default'/>
          </data-member>
        </union-decl>
      </member-type>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='__count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='__value' type-id='ac5ab595' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='div_t' size-in-bits='64' is-struct='yes' naming-typedef-id='f702ecec' visibility='default' id='1fc6054b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='quot' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='rem' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lconv' size-in-bits='768' is-struct='yes' visibility='default' id='58591d3d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='decimal_point' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='thousands_sep' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grouping' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='int_curr_symbol' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='currency_symbol' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='mon_decimal_point' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='mon_thousands_sep' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='mon_grouping' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='positive_sign' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='negative_sign' type-id='26a90f95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='int_frac_digits' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='648'>
        <var-decl name='frac_digits' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='656'>
        <var-decl name='p_cs_precedes' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='664'>
        <var-decl name='p_sep_by_space' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='n_cs_precedes' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='680'>
        <var-decl name='n_sep_by_space' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='688'>
        <var-decl name='p_sign_posn' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='696'>
        <var-decl name='n_sign_posn' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='int_p_cs_precedes' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='712'>
        <var-decl name='int_p_sep_by_space' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='720'>
        <var-decl name='int_n_cs_precedes' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='728'>
        <var-decl name='int_n_sep_by_space' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='int_p_sign_posn' type-id='a84c031d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='744'>
        <var-decl name='int_n_sign_posn' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ldiv_t' size-in-bits='128' is-struct='yes' naming-typedef-id='30397bf8' visibility='default' id='9b5926fd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='quot' type-id='95e97e5f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rem' type-id='95e97e5f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='lldiv_t' size-in-bits='128' is-struct='yes' naming-typedef-id='f5fa3b34' visibility='default' id='649cba4b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='quot' type-id='95e97e60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rem' type-id='95e97e60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='timespec' size-in-bits='128' is-struct='yes' visibility='default' id='a9c79a1f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tv_sec' type-id='65eda9c0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tv_nsec' type-id='03085adc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='tm' size-in-bits='448' is-struct='yes' visibility='default' id='dddf6ca2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='tm_sec' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='tm_min' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='tm_hour' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='tm_mday' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='tm_mon' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='tm_year' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='tm_wday' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='tm_yday' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='tm_isdst' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='tm_gmtoff' type-id='95e97e5f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tm_zone' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='typedef __va_list_tag __va_list_tag' size-in-bits='192' is-struct='yes' visibility='default' id='ce184e0c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gp_offset' type-id='f0981eed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='fp_offset' type-id='f0981eed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='overflow_arg_area' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='reg_save_area' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='FILE' type-id='ec1ed955' id='aa12d1ba'/>
    <typedef-decl name='_IO_lock_t' type-id='48b5725f' id='bb4788fa'/>
    <typedef-decl name='__FILE' type-id='ec1ed955' id='79311084'/>
    <typedef-decl name='__clock_t' type-id='95e97e5f' id='4d66c6d7'/>
    <typedef-decl name='__compar_fn_t' type-id='585e1de9' id='aba7edd8'/>
    <typedef-decl name='__fpos_t' type-id='62271717' id='5e56264d'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__mbstate_t' type-id='87447a2e' id='55e5b2b5'/>
    <typedef-decl name='__off64_t' type-id='95e97e5f' id='724e4de6'/>
    <typedef-decl name='__off_t' type-id='95e97e5f' id='79989e9c'/>
    <typedef-decl name='__syscall_slong_t' type-id='95e97e5f' id='03085adc'/>
    <typedef-decl name='__time_t' type-id='95e97e5f' id='65eda9c0'/>
    <typedef-decl name='__uint32_t' type-id='f0981eed' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='clock_t' type-id='4d66c6d7' id='4c3a2c61'/>
    <typedef-decl name='div_t' type-id='1fc6054b' id='f702ecec'/>
    <typedef-decl name='fpos_t' type-id='5e56264d' id='e322b6ef'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='ldiv_t' type-id='9b5926fd' id='30397bf8'/>
    <typedef-decl name='lldiv_t' type-id='649cba4b' id='f5fa3b34'/>
    <typedef-decl name='mbstate_t' type-id='55e5b2b5' id='3d7d8cbf'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='time_t' type-id='65eda9c0' id='c9d12d66'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='wctrans_t' type-id='a0de50cd' id='183c72c3'/>
    <typedef-decl name='wctype_t' type-id='f0981eeb' id='ba50424d'/>
    <typedef-decl name='wint_t' type-id='f0981eed' id='6dd37369'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unnamed-enum-underlying-type-8' is-anonymous='yes' size-in-bits='8' alignment-in-bits='8' id='4aba8549'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eed'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned long long int' size-in-bits='64' id='f0981eee'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eec'/>
    <type-decl name='wchar_t' size-in-bits='32' id='c523b9f1'/>
    <pointer-type-def type-id='aa12d1ba' size-in-bits='64' id='822cd80b'/>
    <pointer-type-def type-id='ec1ed955' size-in-bits='64' id='dca988a5'/>
    <pointer-type-def type-id='a4036571' size-in-bits='64' id='570f8c59'/>
    <pointer-type-def type-id='bb4788fa' size-in-bits='64' id='cecf4ea7'/>
    <pointer-type-def type-id='010ae0b9' size-in-bits='64' id='e4c6fa61'/>
    <pointer-type-def type-id='79bd3751' size-in-bits='64' id='c65a1f29'/>
    <pointer-type-def type-id='79311084' size-in-bits='64' id='b9c57915'/>
    <pointer-type-def type-id='7ca88730' size-in-bits='64' id='b45c1ee6'/>
    <pointer-type-def type-id='4769ada3' size-in-bits='64' id='75abe223'/>
    <pointer-type-def type-id='1660100a' size-in-bits='64' id='e3aa2308'/>
    <pointer-type-def type-id='a7ad2ee9' size-in-bits='64' id='29807101'/>
    <pointer-type-def type-id='c12d418f' size-in-bits='64' id='758c5f10'/>
    <pointer-type-def type-id='c851a05c' size-in-bits='64' id='7491f19a'/>
    <pointer-type-def type-id='3546a380' size-in-bits='64' id='f3b75af6'/>
    <pointer-type-def type-id='b3d17e48' size-in-bits='64' id='c1840e0e'/>
    <pointer-type-def type-id='3d8d61a4' size-in-bits='64' id='7abc2732'/>
    <pointer-type-def type-id='2cbb6963' size-in-bits='64' id='715f2130'/>
    <pointer-type-def type-id='3ad75596' size-in-bits='64' id='1e78677c'/>
    <pointer-type-def type-id='a1ee56ac' size-in-bits='64' id='307ababa'/>
    <pointer-type-def type-id='d8400570' size-in-bits='64' id='de224b96'/>
    <pointer-type-def type-id='89e52819' size-in-bits='64' id='6cd35321'/>
    <pointer-type-def type-id='2815ed9a' size-in-bits='64' id='07a1f3c8'/>
    <pointer-type-def type-id='f3179e4d' size-in-bits='64' id='47ea2a2d'/>
    <pointer-type-def type-id='050e78f2' size-in-bits='64' id='1b7689f3'/>
    <pointer-type-def type-id='93ed165a' size-in-bits='64' id='61039b68'/>
    <pointer-type-def type-id='58db51e9' size-in-bits='64' id='fd86b9e1'/>
    <pointer-type-def type-id='63a6c720' size-in-bits='64' id='4bc4ffc7'/>
    <reference-type-def kind='lvalue' type-id='1c500f04' size-in-bits='64' id='e1e201fe'/>
    <reference-type-def kind='rvalue' type-id='1c500f04' size-in-bits='64' id='6ec8e708'/>
    <pointer-type-def type-id='1c500f04' size-in-bits='64' id='dde1fbb2'/>
    <pointer-type-def type-id='d7486bfd' size-in-bits='64' id='f1dec62d'/>
    <pointer-type-def type-id='d3801572' size-in-bits='64' id='50fb4a33'/>
    <pointer-type-def type-id='32a325ff' size-in-bits='64' id='4b4d9cb7'/>
    <pointer-type-def type-id='b1245bb5' size-in-bits='64' id='a4c666c6'/>
    <pointer-type-def type-id='f10849e9' size-in-bits='64' id='07baba91'/>
    <pointer-type-def type-id='678823aa' size-in-bits='64' id='c875f243'/>
    <pointer-type-def type-id='c7340b58' size-in-bits='64' id='0cbdff4e'/>
    <pointer-type-def type-id='6ee78774' size-in-bits='64' id='97966fb2'/>
    <pointer-type-def type-id='94e12d9e' size-in-bits='64' id='77b3ac04'/>
    <pointer-type-def type-id='ced584a5' size-in-bits='64' id='23e76292'/>
    <reference-type-def kind='lvalue' type-id='b3d9b9a3' size-in-bits='64' id='7b6dd6a7'/>
    <reference-type-def kind='rvalue' type-id='b3d9b9a3' size-in-bits='64' id='cee8ad13'/>
    <pointer-type-def type-id='b3d9b9a3' size-in-bits='64' id='6f6dc3c3'/>
    <pointer-type-def type-id='0552e6f5' size-in-bits='64' id='4c52d955'/>
    <pointer-type-def type-id='c29d3c4e' size-in-bits='64' id='4a6d8d03'/>
    <pointer-type-def type-id='c7e5a9fc' size-in-bits='64' id='90b3f64b'/>
    <pointer-type-def type-id='f61e01ed' size-in-bits='64' id='d6e3806e'/>
    <pointer-type-def type-id='96bc848e' size-in-bits='64' id='e55467a4'/>
    <pointer-type-def type-id='40cc3db4' size-in-bits='64' id='c8f60112'/>
    <pointer-type-def type-id='9331edb0' size-in-bits='64' id='146ea3a6'/>
    <pointer-type-def type-id='6438351b' size-in-bits='64' id='cb9474cc'/>
    <pointer-type-def type-id='ae8ea753' size-in-bits='64' id='8c4eaa03'/>
    <pointer-type-def type-id='88b83d53' size-in-bits='64' id='b2aa1773'/>
    <pointer-type-def type-id='6f22350c' size-in-bits='64' id='5307a0ea'/>
    <pointer-type-def type-id='cbd00aa3' size-in-bits='64' id='68d2ae63'/>
    <pointer-type-def type-id='253d14ae' size-in-bits='64' id='2d67b3d3'/>
    <pointer-type-def type-id='c4f45cf0' size-in-bits='64' id='1840a5f6'/>
    <pointer-type-def type-id='bf754597' size-in-bits='64' id='1d1e5fbf'/>
    <pointer-type-def type-id='65e1287d' size-in-bits='64' id='4d006c2d'/>
    <pointer-type-def type-id='851eb6e4' size-in-bits='64' id='9fb438a2'/>
    <pointer-type-def type-id='20a59ab8' size-in-bits='64' id='a1bc22db'/>
    <reference-type-def kind='lvalue' type-id='8a26e8ff' size-in-bits='64' id='b01b5613'/>
    <reference-type-def kind='rvalue' type-id='8a26e8ff' size-in-bits='64' id='7008b56f'/>
    <pointer-type-def type-id='8a26e8ff' size-in-bits='64' id='bc1b68f7'/>
    <pointer-type-def type-id='dcbbcc93' size-in-bits='64' id='9d1973a3'/>
    <pointer-type-def type-id='11679232' size-in-bits='64' id='f2cefc20'/>
    <pointer-type-def type-id='379bac26' size-in-bits='64' id='350e1d9c'/>
    <pointer-type-def type-id='1c84e0f7' size-in-bits='64' id='5b93fb7f'/>
    <pointer-type-def type-id='68fc0e98' size-in-bits='64' id='3ec415fe'/>
    <pointer-type-def type-id='6b78cf56' size-in-bits='64' id='cc51765c'/>
    <pointer-type-def type-id='94df47c2' size-in-bits='64' id='68af9000'/>
    <pointer-type-def type-id='27535fc8' size-in-bits='64' id='897a871e'/>
    <reference-type-def kind='lvalue' type-id='1c88d062' size-in-bits='64' id='73df8804'/>
    <reference-type-def kind='rvalue' type-id='1c88d062' size-in-bits='64' id='8ae34d86'/>
    <pointer-type-def type-id='1c88d062' size-in-bits='64' id='67df7520'/>
    <pointer-type-def type-id='18b36541' size-in-bits='64' id='f4268b89'/>
    <pointer-type-def type-id='cc13769d' size-in-bits='64' id='5bfec79d'/>
    <pointer-type-def type-id='ba00561f' size-in-bits='64' id='31e13d87'/>
    <pointer-type-def type-id='80cdaad0' size-in-bits='64' id='b6d80d46'/>
    <pointer-type-def type-id='4a889315' size-in-bits='64' id='e8c18c05'/>
    <pointer-type-def type-id='0ae42664' size-in-bits='64' id='9d28dd12'/>
    <pointer-type-def type-id='811092b7' size-in-bits='64' id='9f2ff250'/>
    <pointer-type-def type-id='951f36bc' size-in-bits='64' id='a5e9380a'/>
    <pointer-type-def type-id='7db17298' size-in-bits='64' id='9e8f0fde'/>
    <pointer-type-def type-id='3414cddf' size-in-bits='64' id='a8738da7'/>
    <pointer-type-def type-id='b300b3f1' size-in-bits='64' id='90f29ba9'/>
    <pointer-type-def type-id='63a11f83' size-in-bits='64' id='7b1eaca4'/>
    <pointer-type-def type-id='224e90b3' size-in-bits='64' id='c1ff27c3'/>
    <pointer-type-def type-id='d54da406' size-in-bits='64' id='4cb7695c'/>
    <pointer-type-def type-id='ad0a61ec' size-in-bits='64' id='47e9f6ea'/>
    <pointer-type-def type-id='2fafc78e' size-in-bits='64' id='a5f55804'/>
    <pointer-type-def type-id='48b4e249' size-in-bits='64' id='54e20806'/>
    <pointer-type-def type-id='1db98224' size-in-bits='64' id='b946ab62'/>
    <pointer-type-def type-id='fdf73763' size-in-bits='64' id='bd1ecb13'/>
    <pointer-type-def type-id='6e520160' size-in-bits='64' id='198e3696'/>
    <pointer-type-def type-id='c23bd513' size-in-bits='64' id='41edf913'/>
    <pointer-type-def type-id='36b1b2b8' size-in-bits='64' id='760def6e'/>
    <pointer-type-def type-id='0b25be6a' size-in-bits='64' id='377a3378'/>
    <pointer-type-def type-id='778f9878' size-in-bits='64' id='dcd8632e'/>
    <pointer-type-def type-id='5c00e5d7' size-in-bits='64' id='4b3d924f'/>
    <pointer-type-def type-id='72913368' size-in-bits='64' id='7a68d4ce'/>
    <pointer-type-def type-id='a410b372' size-in-bits='64' id='09598bf0'/>
    <pointer-type-def type-id='1400816d' size-in-bits='64' id='cdeebfcd'/>
    <pointer-type-def type-id='c23752f3' size-in-bits='64' id='79c583a3'/>
    <pointer-type-def type-id='d05bf74a' size-in-bits='64' id='e068bac8'/>
    <pointer-type-def type-id='4f7b6d63' size-in-bits='64' id='4af0e393'/>
    <reference-type-def kind='lvalue' type-id='6379d39b' size-in-bits='64' id='c3b094af'/>
    <pointer-type-def type-id='6379d39b' size-in-bits='64' id='c7b09afb'/>
    <reference-type-def kind='lvalue' type-id='68b35b29' size-in-bits='64' id='c6fe3885'/>
    <reference-type-def kind='rvalue' type-id='68b35b29' size-in-bits='64' id='e5332899'/>
    <pointer-type-def type-id='68b35b29' size-in-bits='64' id='cafe3ed1'/>
    <pointer-type-def type-id='bcc09eb6' size-in-bits='64' id='aacc439c'/>
    <pointer-type-def type-id='317947b1' size-in-bits='64' id='5ca13259'/>
    <pointer-type-def type-id='b4dab444' size-in-bits='64' id='67a18bf2'/>
    <pointer-type-def type-id='f78391df' size-in-bits='64' id='e991be57'/>
    <pointer-type-def type-id='4ad82a37' size-in-bits='64' id='044da9e0'/>
    <pointer-type-def type-id='b1de83d3' size-in-bits='64' id='2ed5e8f3'/>
    <pointer-type-def type-id='3f5e6ea4' size-in-bits='64' id='81d678c5'/>
    <pointer-type-def type-id='6a2cf068' size-in-bits='64' id='8c08cdde'/>
    <pointer-type-def type-id='85c613db' size-in-bits='64' id='48889964'/>
    <pointer-type-def type-id='eb38a82d' size-in-bits='64' id='f0edcc16'/>
    <pointer-type-def type-id='f98f9d9f' size-in-bits='64' id='12741170'/>
    <pointer-type-def type-id='3a56d218' size-in-bits='64' id='c366039f'/>
    <pointer-type-def type-id='531dfd82' size-in-bits='64' id='7861ecc0'/>
    <pointer-type-def type-id='3a1b64c6' size-in-bits='64' id='b8193fac'/>
    <pointer-type-def type-id='c6b94896' size-in-bits='64' id='2d111b8c'/>
    <pointer-type-def type-id='34e62934' size-in-bits='64' id='88244572'/>
    <pointer-type-def type-id='e1b50dc8' size-in-bits='64' id='5c23c6ae'/>
    <reference-type-def kind='lvalue' type-id='b99e3c0d' size-in-bits='64' id='ddb1adb9'/>
    <reference-type-def kind='rvalue' type-id='b99e3c0d' size-in-bits='64' id='9db4514d'/>
    <pointer-type-def type-id='b99e3c0d' size-in-bits='64' id='e9b1c09d'/>
    <pointer-type-def type-id='28f6c8e6' size-in-bits='64' id='d34121ac'/>
    <pointer-type-def type-id='81e54ca9' size-in-bits='64' id='206d7962'/>
    <reference-type-def kind='lvalue' type-id='808c664f' size-in-bits='64' id='43eb4da3'/>
    <reference-type-def kind='rvalue' type-id='808c664f' size-in-bits='64' id='706b085f'/>
    <pointer-type-def type-id='808c664f' size-in-bits='64' id='4feb6087'/>
    <pointer-type-def type-id='8ad14941' size-in-bits='64' id='22166e39'/>
    <pointer-type-def type-id='36a228da' size-in-bits='64' id='0820d9f8'/>
    <pointer-type-def type-id='4d71bf1b' size-in-bits='64' id='a43ad05b'/>
    <pointer-type-def type-id='1407b709' size-in-bits='64' id='9b67c62a'/>
    <pointer-type-def type-id='c59d5315' size-in-bits='64' id='f3286905'/>
    <pointer-type-def type-id='5dc286b7' size-in-bits='64' id='520c6eef'/>
    <pointer-type-def type-id='592c08f3' size-in-bits='64' id='f0054543'/>
    <pointer-type-def type-id='c1859422' size-in-bits='64' id='6059d9f0'/>
    <pointer-type-def type-id='4c4e8c49' size-in-bits='64' id='cb8d64a2'/>
    <pointer-type-def type-id='9f44061b' size-in-bits='64' id='3336267b'/>
    <pointer-type-def type-id='cf668841' size-in-bits='64' id='d81a2ede'/>
    <reference-type-def kind='lvalue' type-id='216c86d1' size-in-bits='64' id='0aafb6bd'/>
    <reference-type-def kind='rvalue' type-id='216c86d1' size-in-bits='64' id='6d9c7601'/>
    <pointer-type-def type-id='216c86d1' size-in-bits='64' id='feafa3d9'/>
    <pointer-type-def type-id='87def7b2' size-in-bits='64' id='ebd40c00'/>
    <pointer-type-def type-id='21272a11' size-in-bits='64' id='b40a1b89'/>
    <pointer-type-def type-id='8b6169ef' size-in-bits='64' id='3c246e47'/>
    <pointer-type-def type-id='a1c0d073' size-in-bits='64' id='d059b6c3'/>
    <pointer-type-def type-id='3ff4e7cd' size-in-bits='64' id='f7734c7c'/>
    <pointer-type-def type-id='c4c8ebbe' size-in-bits='64' id='4264e134'/>
    <pointer-type-def type-id='c83cce43' size-in-bits='64' id='c495afa3'/>
    <reference-type-def kind='lvalue' type-id='0534088f' size-in-bits='64' id='565e3363'/>
    <reference-type-def kind='rvalue' type-id='0534088f' size-in-bits='64' id='3b4ab59f'/>
    <pointer-type-def type-id='0534088f' size-in-bits='64' id='625e4647'/>
    <pointer-type-def type-id='458d8fdf' size-in-bits='64' id='f41943b7'/>
    <pointer-type-def type-id='2a5cbf8d' size-in-bits='64' id='3303c6ed'/>
    <pointer-type-def type-id='178148a7' size-in-bits='64' id='8dac107f'/>
    <pointer-type-def type-id='cb5a7984' size-in-bits='64' id='2da96cdd'/>
    <pointer-type-def type-id='ad8e1c5e' size-in-bits='64' id='17eb9154'/>
    <pointer-type-def type-id='7fc5ea49' size-in-bits='64' id='a0624001'/>
    <pointer-type-def type-id='29bfa75e' size-in-bits='64' id='527e26b4'/>
    <pointer-type-def type-id='65638b39' size-in-bits='64' id='b68a2441'/>
    <pointer-type-def type-id='fca2ac60' size-in-bits='64' id='ba1b2f09'/>
    <reference-type-def kind='lvalue' type-id='2dea2647' size-in-bits='64' id='ea8e51db'/>
    <reference-type-def kind='rvalue' type-id='2dea2647' size-in-bits='64' id='3b0b1147'/>
    <pointer-type-def type-id='2dea2647' size-in-bits='64' id='e68e4b8f'/>
    <pointer-type-def type-id='8a7c3633' size-in-bits='64' id='a4a87903'/>
    <pointer-type-def type-id='7d6cc9a2' size-in-bits='64' id='bd369e60'/>
    <pointer-type-def type-id='1817a0a1' size-in-bits='64' id='a5002f92'/>
    <pointer-type-def type-id='1c8edba0' size-in-bits='64' id='7c2fe336'/>
    <pointer-type-def type-id='99af9d34' size-in-bits='64' id='4bb66dab'/>
    <pointer-type-def type-id='d1b58555' size-in-bits='64' id='1deae715'/>
    <pointer-type-def type-id='3c0825aa' size-in-bits='64' id='da9f9287'/>
    <pointer-type-def type-id='e7bd10ef' size-in-bits='64' id='947ebaa7'/>
    <pointer-type-def type-id='ad0aec2a' size-in-bits='64' id='9947d668'/>
    <pointer-type-def type-id='6b20145c' size-in-bits='64' id='9070fb2a'/>
    <pointer-type-def type-id='3547622e' size-in-bits='64' id='855b6404'/>
    <reference-type-def kind='lvalue' type-id='9b13d659' size-in-bits='64' id='f1526285'/>
    <pointer-type-def type-id='9b13d659' size-in-bits='64' id='f55268d1'/>
    <reference-type-def kind='lvalue' type-id='9916cfdb' size-in-bits='64' id='2ef0c73f'/>
    <pointer-type-def type-id='9916cfdb' size-in-bits='64' id='32f0cd8b'/>
    <reference-type-def kind='lvalue' type-id='cb6dd0af' size-in-bits='64' id='1d48d603'/>
    <pointer-type-def type-id='cb6dd0af' size-in-bits='64' id='2948e8e7'/>
    <reference-type-def kind='lvalue' type-id='b00e9e14' size-in-bits='64' id='d745e33e'/>
    <pointer-type-def type-id='b00e9e14' size-in-bits='64' id='d345dcf2'/>
    <pointer-type-def type-id='d2e79728' size-in-bits='64' id='7ce01c5e'/>
    <pointer-type-def type-id='1473014e' size-in-bits='64' id='f7f12364'/>
    <pointer-type-def type-id='563ec98a' size-in-bits='64' id='5fc4b558'/>
    <pointer-type-def type-id='dace0858' size-in-bits='64' id='31643dfe'/>
    <pointer-type-def type-id='aa60297e' size-in-bits='64' id='5ff67554'/>
    <pointer-type-def type-id='4c6503ba' size-in-bits='64' id='c0664668'/>
    <pointer-type-def type-id='df3f141a' size-in-bits='64' id='ef1dfc98'/>
    <reference-type-def kind='lvalue' type-id='10e32369' size-in-bits='64' id='c2ad60e5'/>
    <pointer-type-def type-id='10e32369' size-in-bits='64' id='c6ad6731'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <pointer-type-def type-id='26a90f95' size-in-bits='64' id='9b23c9ad'/>
    <qualified-type-def type-id='33f57a65' const='yes' id='21fd6035'/>
    <pointer-type-def type-id='21fd6035' size-in-bits='64' id='a0de50cd'/>
    <qualified-type-def type-id='4769ada3' const='yes' id='9bde1780'/>
    <reference-type-def kind='lvalue' type-id='9bde1780' size-in-bits='64' id='049f3a52'/>
    <pointer-type-def type-id='9bde1780' size-in-bits='64' id='089f409e'/>
    <qualified-type-def type-id='c851a05c' const='yes' id='8767db03'/>
    <reference-type-def kind='lvalue' type-id='8767db03' size-in-bits='64' id='4d7dfb3f'/>
    <qualified-type-def type-id='3546a380' const='yes' id='c632925f'/>
    <qualified-type-def type-id='b3d17e48' const='yes' id='72d1e94b'/>
    <pointer-type-def type-id='72d1e94b' size-in-bits='64' id='217263b3'/>
    <qualified-type-def type-id='d8400570' const='yes' id='f0d3c325'/>
    <qualified-type-def type-id='89e52819' const='yes' id='9a17eca6'/>
    <reference-type-def kind='lvalue' type-id='9a17eca6' size-in-bits='64' id='13a94d80'/>
    <qualified-type-def type-id='f3179e4d' const='yes' id='69d1ce52'/>
    <pointer-type-def type-id='69d1ce52' size-in-bits='64' id='0d4806e8'/>
    <qualified-type-def type-id='d7486bfd' const='yes' id='ad39ecbe'/>
    <reference-type-def kind='lvalue' type-id='ad39ecbe' size-in-bits='64' id='4a2f7348'/>
    <pointer-type-def type-id='ad39ecbe' size-in-bits='64' id='462f6cfc'/>
    <qualified-type-def type-id='c7340b58' const='yes' id='e59ff901'/>
    <pointer-type-def type-id='e59ff901' size-in-bits='64' id='a5d53eb1'/>
    <qualified-type-def type-id='94e12d9e' const='yes' id='fb396c3b'/>
    <pointer-type-def type-id='fb396c3b' size-in-bits='64' id='8c651ec3'/>
    <qualified-type-def type-id='b3d9b9a3' const='yes' id='be08cf26'/>
    <pointer-type-def type-id='be08cf26' size-in-bits='64' id='33ddefe4'/>
    <qualified-type-def type-id='9331edb0' const='yes' id='09b69b95'/>
    <pointer-type-def type-id='09b69b95' size-in-bits='64' id='09772dad'/>
    <qualified-type-def type-id='ae8ea753' const='yes' id='15a9c87c'/>
    <pointer-type-def type-id='15a9c87c' size-in-bits='64' id='70465f62'/>
    <qualified-type-def type-id='11679232' const='yes' id='dced5cb7'/>
    <reference-type-def kind='lvalue' type-id='dced5cb7' size-in-bits='64' id='5aa8b843'/>
    <pointer-type-def type-id='dced5cb7' size-in-bits='64' id='66a8cb27'/>
    <qualified-type-def type-id='379bac26' const='yes' id='50941577'/>
    <pointer-type-def type-id='50941577' size-in-bits='64' id='361da167'/>
    <qualified-type-def type-id='6b78cf56' const='yes' id='b9913e15'/>
    <reference-type-def kind='lvalue' type-id='b9913e15' size-in-bits='64' id='52a4ea49'/>
    <qualified-type-def type-id='27535fc8' const='yes' id='6b8a71af'/>
    <pointer-type-def type-id='6b8a71af' size-in-bits='64' id='cff0b45f'/>
    <qualified-type-def type-id='1c88d062' const='yes' id='0dbf84a1'/>
    <pointer-type-def type-id='0dbf84a1' size-in-bits='64' id='2f7da6d1'/>
    <qualified-type-def type-id='cc13769d' const='yes' id='4c9f726e'/>
    <reference-type-def kind='lvalue' type-id='4c9f726e' size-in-bits='64' id='e700e758'/>
    <qualified-type-def type-id='80cdaad0' const='yes' id='aaf4892d'/>
    <reference-type-def kind='lvalue' type-id='aaf4892d' size-in-bits='64' id='29f3bc51'/>
    <qualified-type-def type-id='7db17298' const='yes' id='2ad05b23'/>
    <reference-type-def kind='lvalue' type-id='2ad05b23' size-in-bits='64' id='6aff48df'/>
    <pointer-type-def type-id='2ad05b23' size-in-bits='64' id='6eff4f2b'/>
    <qualified-type-def type-id='2fafc78e' const='yes' id='bc763377'/>
    <pointer-type-def type-id='bc763377' size-in-bits='64' id='0b12db67'/>
    <qualified-type-def type-id='1db98224' const='yes' id='4f8f63f3'/>
    <reference-type-def kind='lvalue' type-id='4f8f63f3' size-in-bits='64' id='13ba284f'/>
    <qualified-type-def type-id='c23bd513' const='yes' id='25c9d81c'/>
    <reference-type-def kind='lvalue' type-id='25c9d81c' size-in-bits='64' id='b6bf634e'/>
    <pointer-type-def type-id='25c9d81c' size-in-bits='64' id='b2bf5d02'/>
    <qualified-type-def type-id='5c00e5d7' const='yes' id='a15c5a4a'/>
    <reference-type-def kind='lvalue' type-id='a15c5a4a' size-in-bits='64' id='70625804'/>
    <pointer-type-def type-id='a15c5a4a' size-in-bits='64' id='64624520'/>
    <qualified-type-def type-id='a410b372' const='yes' id='755aae79'/>
    <pointer-type-def type-id='755aae79' size-in-bits='64' id='10c06ca9'/>
    <qualified-type-def type-id='4f7b6d63' const='yes' id='20fef94e'/>
    <qualified-type-def type-id='68b35b29' const='yes' id='f6105b90'/>
    <reference-type-def kind='lvalue' type-id='f6105b90' size-in-bits='64' id='11c05f82'/>
    <pointer-type-def type-id='f6105b90' size-in-bits='64' id='15c065ce'/>
    <qualified-type-def type-id='bcc09eb6' const='yes' id='d97ff729'/>
    <reference-type-def kind='lvalue' type-id='d97ff729' size-in-bits='64' id='7371ec9d'/>
    <pointer-type-def type-id='d97ff729' size-in-bits='64' id='6771d9b9'/>
    <qualified-type-def type-id='b1de83d3' const='yes' id='f8973890'/>
    <reference-type-def kind='lvalue' type-id='f8973890' size-in-bits='64' id='0c0e4682'/>
    <pointer-type-def type-id='f8973890' size-in-bits='64' id='100e4cce'/>
    <qualified-type-def type-id='3a1b64c6' const='yes' id='57241abb'/>
    <reference-type-def kind='lvalue' type-id='57241abb' size-in-bits='64' id='cad5e527'/>
    <pointer-type-def type-id='57241abb' size-in-bits='64' id='bed5d243'/>
    <qualified-type-def type-id='808c664f' const='yes' id='b335bc62'/>
    <pointer-type-def type-id='b335bc62' size-in-bits='64' id='65976558'/>
    <qualified-type-def type-id='8ad14941' const='yes' id='b666a304'/>
    <pointer-type-def type-id='b666a304' size-in-bits='64' id='5192e16a'/>
    <qualified-type-def type-id='5dc286b7' const='yes' id='7702c648'/>
    <pointer-type-def type-id='7702c648' size-in-bits='64' id='bb5e4c46'/>
    <qualified-type-def type-id='c1859422' const='yes' id='1a0509af'/>
    <pointer-type-def type-id='1a0509af' size-in-bits='64' id='7aedfc5f'/>
    <qualified-type-def type-id='216c86d1' const='yes' id='012a283a'/>
    <pointer-type-def type-id='012a283a' size-in-bits='64' id='e55d1130'/>
    <qualified-type-def type-id='87def7b2' const='yes' id='518fd783'/>
    <pointer-type-def type-id='518fd783' size-in-bits='64' id='0e707f0b'/>
    <qualified-type-def type-id='21272a11' const='yes' id='fd75bc3a'/>
    <pointer-type-def type-id='fd75bc3a' size-in-bits='64' id='10570d30'/>
    <qualified-type-def type-id='0534088f' const='yes' id='a27fbd84'/>
    <pointer-type-def type-id='a27fbd84' size-in-bits='64' id='7d1798ea'/>
    <qualified-type-def type-id='7fc5ea49' const='yes' id='b329085c'/>
    <qualified-type-def type-id='2dea2647' const='yes' id='c5180a42'/>
    <pointer-type-def type-id='c5180a42' size-in-bits='64' id='acd861b8'/>
    <qualified-type-def type-id='8a7c3633' const='yes' id='ccf94e18'/>
    <reference-type-def kind='lvalue' type-id='ccf94e18' size-in-bits='64' id='ea762b9a'/>
    <qualified-type-def type-id='7d6cc9a2' const='yes' id='779ba96f'/>
    <pointer-type-def type-id='779ba96f' size-in-bits='64' id='8f0b779f'/>
    <qualified-type-def type-id='1c8edba0' const='yes' id='5a5d26b1'/>
    <reference-type-def kind='lvalue' type-id='5a5d26b1' size-in-bits='64' id='d7a3bfb5'/>
    <qualified-type-def type-id='e7bd10ef' const='yes' id='5bd516ce'/>
    <qualified-type-def type-id='ad0aec2a' const='yes' id='a716c755'/>
    <qualified-type-def type-id='b4d91b24' const='yes' id='e1791379'/>
    <reference-type-def kind='lvalue' type-id='e1791379' size-in-bits='64' id='50997e8d'/>
    <pointer-type-def type-id='e1791379' size-in-bits='64' id='44996ba9'/>
    <qualified-type-def type-id='b5321ba2' const='yes' id='974b9fdb'/>
    <reference-type-def kind='lvalue' type-id='974b9fdb' size-in-bits='64' id='290cdb47'/>
    <pointer-type-def type-id='974b9fdb' size-in-bits='64' id='1d0cc863'/>
    <qualified-type-def type-id='d2e79728' const='yes' id='0d8986c9'/>
    <pointer-type-def type-id='0d8986c9' size-in-bits='64' id='327f5759'/>
    <qualified-type-def type-id='1473014e' const='yes' id='8cc2124b'/>
    <pointer-type-def type-id='8cc2124b' size-in-bits='64' id='f682eeb3'/>
    <qualified-type-def type-id='563ec98a' const='yes' id='84005933'/>
    <pointer-type-def type-id='84005933' size-in-bits='64' id='e58c425b'/>
    <qualified-type-def type-id='dace0858' const='yes' id='ef32bd4f'/>
    <pointer-type-def type-id='ef32bd4f' size-in-bits='64' id='f1e025ff'/>
    <qualified-type-def type-id='aa60297e' const='yes' id='1fea1877'/>
    <pointer-type-def type-id='1fea1877' size-in-bits='64' id='9a845a67'/>
    <qualified-type-def type-id='4c6503ba' const='yes' id='144bc0e7'/>
    <pointer-type-def type-id='144bc0e7' size-in-bits='64' id='c04082b7'/>
    <qualified-type-def type-id='df3f141a' const='yes' id='1e55f3ef'/>
    <pointer-type-def type-id='1e55f3ef' size-in-bits='64' id='864ebf1f'/>
    <qualified-type-def type-id='28f666f2' const='yes' id='cdee2af3'/>
    <reference-type-def kind='lvalue' type-id='cdee2af3' size-in-bits='64' id='02ed6d4f'/>
    <pointer-type-def type-id='cdee2af3' size-in-bits='64' id='06ed739b'/>
    <qualified-type-def type-id='40242f4c' const='yes' id='5da1cb5f'/>
    <reference-type-def kind='lvalue' type-id='5da1cb5f' size-in-bits='64' id='deb34f7b'/>
    <pointer-type-def type-id='5da1cb5f' size-in-bits='64' id='dab3492f'/>
    <qualified-type-def type-id='1b3c0fe1' const='yes' id='69ed11f0'/>
    <reference-type-def kind='lvalue' type-id='69ed11f0' size-in-bits='64' id='963313e2'/>
    <qualified-type-def type-id='60a255f2' const='yes' id='41907d9f'/>
    <reference-type-def kind='lvalue' type-id='41907d9f' size-in-bits='64' id='ef75ea3b'/>
    <pointer-type-def type-id='41907d9f' size-in-bits='64' id='eb75e3ef'/>
    <qualified-type-def type-id='f7aa3173' const='yes' id='d2e07b88'/>
    <reference-type-def kind='lvalue' type-id='d2e07b88' size-in-bits='64' id='a562b2ea'/>
    <qualified-type-def type-id='80f1ec4e' const='yes' id='5a72dc6f'/>
    <reference-type-def kind='lvalue' type-id='5a72dc6f' size-in-bits='64' id='abd0c6eb'/>
    <pointer-type-def type-id='5a72dc6f' size-in-bits='64' id='a7d0c09f'/>
    <qualified-type-def type-id='bb4e49aa' const='yes' id='7f9b85cf'/>
    <reference-type-def kind='lvalue' type-id='7f9b85cf' size-in-bits='64' id='cad3cdcb'/>
    <pointer-type-def type-id='7f9b85cf' size-in-bits='64' id='c6d3c77f'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
    <qualified-type-def type-id='e322b6ef' const='yes' id='59d28eff'/>
    <pointer-type-def type-id='59d28eff' size-in-bits='64' id='3b76d94f'/>
    <qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
    <qualified-type-def type-id='3d7d8cbf' const='yes' id='7411c98f'/>
    <pointer-type-def type-id='7411c98f' size-in-bits='64' id='5d006ebf'/>
    <qualified-type-def type-id='7a51dc7f' const='yes' id='ce1751af'/>
    <qualified-type-def type-id='c9d12d66' const='yes' id='588b3216'/>
    <pointer-type-def type-id='588b3216' size-in-bits='64' id='9f201474'/>
    <qualified-type-def type-id='dddf6ca2' const='yes' id='e824a34f'/>
    <pointer-type-def type-id='e824a34f' size-in-bits='64' id='d6ad37ff'/>
    <qualified-type-def type-id='c523b9f1' const='yes' id='effb3702'/>
    <pointer-type-def type-id='effb3702' size-in-bits='64' id='f077d3f8'/>
    <pointer-type-def type-id='f077d3f8' size-in-bits='64' id='5ea27396'/>
    <pointer-type-def type-id='e322b6ef' size-in-bits='64' id='c5f12884'/>
    <pointer-type-def type-id='96ee24a5' size-in-bits='64' id='585e1de9'/>
    <pointer-type-def type-id='58591d3d' size-in-bits='64' id='d83ac36d'/>
    <pointer-type-def type-id='3d7d8cbf' size-in-bits='64' id='a68021ce'/>
    <pointer-type-def type-id='c9d12d66' size-in-bits='64' id='b2eb2c3f'/>
    <pointer-type-def type-id='a9c79a1f' size-in-bits='64' id='3d83ba87'/>
    <pointer-type-def type-id='dddf6ca2' size-in-bits='64' id='d915a820'/>
    <pointer-type-def type-id='ce184e0c' size-in-bits='64' id='38f76a2a'/>
    <pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
    <pointer-type-def type-id='33a2e486' size-in-bits='64' id='15edcd38'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='c523b9f1' size-in-bits='64' id='323d93c1'/>
    <pointer-type-def type-id='323d93c1' size-in-bits='64' id='01efdaf1'/>
    <class-decl name='_IO_codecvt' is-struct='yes' visibility='default' is-declaration-only='yes' id='a4036571'/>
    <class-decl name='_IO_marker' is-struct='yes' visibility='default' is-declaration-only='yes' id='010ae0b9'/>
    <class-decl name='_IO_wide_data' is-struct='yes' visibility='default' is-declaration-only='yes' id='79bd3751'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14AnalysisResultE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14AnalysisResultE'>
      <parameter type-id='29807101'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14AnalysisResult10ConclusionE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14AnalysisResult10ConclusionE'>
      <parameter type-id='758c5f10'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit15AnalysisContextE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit15AnalysisContextE'>
      <parameter type-id='75abe223'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8AnalysisE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8AnalysisE'>
      <parameter type-id='b45c1ee6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9NamedDiffE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9NamedDiffE'>
      <parameter type-id='47e9f6ea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8ExecutorE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8ExecutorE'>
      <parameter type-id='2d67b3d3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TaskOptionsE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TaskOptionsE'>
      <parameter type-id='3336267b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11BatchReportE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11BatchReportE'>
      <parameter type-id='307ababa'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11BatchReport7SubjectE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11BatchReport7SubjectE'>
      <parameter type-id='de224b96'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10DifferenceE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10DifferenceE'>
      <parameter type-id='07baba91'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10Difference4NearE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10Difference4NearE'>
      <parameter type-id='c875f243'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11InputCountsE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11InputCountsE'>
      <parameter type-id='68af9000'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13GeneratedTestE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13GeneratedTestE'>
      <parameter type-id='5b93fb7f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit15BehaviourChangeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit15BehaviourChangeE'>
      <parameter type-id='6cd35321'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11AngelicSiteE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11AngelicSiteE'>
      <parameter type-id='c1840e0e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11AngelicPlanE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11AngelicPlanE'>
      <parameter type-id='7491f19a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11AngelicPlan4OpenE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11AngelicPlan4OpenE'>
      <parameter type-id='f3b75af6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5TraceE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5TraceE'>
      <parameter type-id='625e4647'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5Trace10EvaluationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5Trace10EvaluationE'>
      <parameter type-id='3303c6ed'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5Trace6BranchE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5Trace6BranchE'>
      <parameter type-id='f41943b7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8ConcolicE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8ConcolicE'>
      <parameter type-id='dde1fbb2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8LogLevelE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8LogLevelE'>
      <parameter type-id='7b1eaca4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7ContextE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7ContextE'>
      <parameter type-id='f1dec62d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6SampleE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6SampleE'>
      <parameter type-id='8c08cdde'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Sample6OriginE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Sample6OriginE'>
      <parameter type-id='48889964'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Sample8RelationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Sample8RelationE'>
      <parameter type-id='f0edcc16'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit3RunE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit3RunE'>
      <parameter type-id='2ed5e8f3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit3Run5FaultE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit3Run5FaultE'>
      <parameter type-id='81d678c5'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6ChecksE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6ChecksE'>
      <parameter type-id='1b7689f3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit18DifferentialTesterE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit18DifferentialTesterE'>
      <parameter type-id='0cbdff4e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9DiscoveryE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9DiscoveryE'>
      <parameter type-id='97966fb2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4EditE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4EditE'>
      <parameter type-id='77b3ac04'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4Edit4KindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4Edit4KindE'>
      <parameter type-id='23e76292'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TokenChangeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TokenChangeE'>
      <parameter type-id='c495afa3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5ErrorE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5ErrorE'>
      <parameter type-id='c8f60112'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10EvaluationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10EvaluationE'>
      <parameter type-id='146ea3a6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10Evaluation6StatusE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10Evaluation6StatusE'>
      <parameter type-id='cb9474cc'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9EvaluatorE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9EvaluatorE'>
      <parameter type-id='8c4eaa03'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8FragmentE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8FragmentE'>
      <parameter type-id='f2cefc20'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4HoleE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4HoleE'>
      <parameter type-id='3ec415fe'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7SiftingE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7SiftingE'>
      <parameter type-id='88244572'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5InputE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5InputE'>
      <parameter type-id='cc51765c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7ExampleE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7ExampleE'>
      <parameter type-id='5307a0ea'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8QuestionE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8QuestionE'>
      <parameter type-id='e068bac8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8Question6OptionE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8Question6OptionE'>
      <parameter type-id='4af0e393'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6AnswerE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6AnswerE'>
      <parameter type-id='7abc2732'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Answer4KindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Answer4KindE'>
      <parameter type-id='715f2130'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8WrappingE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8WrappingE'>
      <parameter type-id='855b6404'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit17InstrumentedBuildE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit17InstrumentedBuildE'>
      <parameter type-id='67df7520'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit17InstrumentedBuild4PlanE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit17InstrumentedBuild4PlanE'>
      <parameter type-id='5bfec79d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit17InstrumentedBuild6LaunchE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit17InstrumentedBuild6LaunchE'>
      <parameter type-id='f4268b89'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit17InstrumentedBuild6ResultE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit17InstrumentedBuild6ResultE'>
      <parameter type-id='31e13d87'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13ExecutableRunE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13ExecutableRunE'>
      <parameter type-id='68d2ae63'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit15FormatSpecifierE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit15FormatSpecifierE'>
      <parameter type-id='9d1973a3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7SuspectE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7SuspectE'>
      <parameter type-id='f0054543'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6BranchE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6BranchE'>
      <parameter type-id='07a1f3c8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5SliceE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5SliceE'>
      <parameter type-id='5c23c6ae'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7FailureE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7FailureE'>
      <parameter type-id='1840a5f6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit15LocalizeContextE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit15LocalizeContextE'>
      <parameter type-id='9e8f0fde'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14FaultLocalizerE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14FaultLocalizerE'>
      <parameter type-id='4d006c2d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7FindingE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7FindingE'>
      <parameter type-id='a1bc22db'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9JudgementE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9JudgementE'>
      <parameter type-id='e8c18c05'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13OracleContextE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13OracleContextE'>
      <parameter type-id='41edf913'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6OracleE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6OracleE'>
      <parameter type-id='198e3696'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit16PluginDescriptorE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit16PluginDescriptorE'>
      <parameter type-id='7a68d4ce'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9ByteRangeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9ByteRangeE'>
      <parameter type-id='47ea2a2d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6LexemeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6LexemeE'>
      <parameter type-id='9d28dd12'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Lexeme4KindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Lexeme4KindE'>
      <parameter type-id='9f2ff250'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10SourceFileE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10SourceFileE'>
      <parameter type-id='22166e39'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8TypeKindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8TypeKindE'>
      <parameter type-id='a5002f92'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6ScalarE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6ScalarE'>
      <parameter type-id='12741170'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4TypeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4TypeE'>
      <parameter type-id='bd369e60'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10SymbolKindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10SymbolKindE'>
      <parameter type-id='cb8d64a2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6SymbolE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6SymbolE'>
      <parameter type-id='6059d9f0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8NodeKindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8NodeKindE'>
      <parameter type-id='54e20806'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4RoleE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4RoleE'>
      <parameter type-id='044da9e0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8SpellingE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8SpellingE'>
      <parameter type-id='9b67c62a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4NodeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4NodeE'>
      <parameter type-id='a5f55804'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8FunctionE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8FunctionE'>
      <parameter type-id='350e1d9c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7ProgramE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7ProgramE'>
      <parameter type-id='09598bf0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13ComponentKindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13ComponentKindE'>
      <parameter type-id='4bc4ffc7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12RegistrationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12RegistrationE'>
      <parameter type-id='c7b09afb'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10OptionInfoE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10OptionInfoE'>
      <parameter type-id='bd1ecb13'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13ComponentInfoE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13ComponentInfoE'>
      <parameter type-id='fd86b9e1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8RegistryE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8RegistryE'>
      <parameter type-id='cafe3ed1'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5OfferE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5OfferE'>
      <parameter type-id='b946ab62'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13CommandResultE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13CommandResultE'>
      <parameter type-id='61039b68'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13RepairContextE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13RepairContextE'>
      <parameter type-id='aacc439c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9SearchEndE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9SearchEndE'>
      <parameter type-id='c366039f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8RepairerE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8RepairerE'>
      <parameter type-id='67a18bf2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7VerdictE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7VerdictE'>
      <parameter type-id='4bb66dab'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8EvidenceE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8EvidenceE'>
      <parameter type-id='b2aa1773'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10FileChangeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10FileChangeE'>
      <parameter type-id='9fb438a2'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6DefectE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6DefectE'>
      <parameter type-id='50fb4a33'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TestChangesE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TestChangesE'>
      <parameter type-id='3c246e47'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5PatchE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5PatchE'>
      <parameter type-id='dcd8632e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13PartialResultE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13PartialResultE'>
      <parameter type-id='377a3378'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9EndReasonE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9EndReasonE'>
      <parameter type-id='90b3f64b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10StatisticsE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10StatisticsE'>
      <parameter type-id='f3286905'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TestSummaryE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TestSummaryE'>
      <parameter type-id='4264e134'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8LocationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8LocationE'>
      <parameter type-id='90f29ba9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6MomentE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6MomentE'>
      <parameter type-id='4cb7695c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12RepairReportE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12RepairReportE'>
      <parameter type-id='5ca13259'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12AssessReportE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12AssessReportE'>
      <parameter type-id='1e78677c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14LocalizeReportE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14LocalizeReportE'>
      <parameter type-id='a8738da7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12VerifyReportE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12VerifyReportE'>
      <parameter type-id='1deae715'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12VerifyReport6StatusE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12VerifyReport6StatusE'>
      <parameter type-id='da9f9287'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12VerifyReport5ValueE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12VerifyReport5ValueE'>
      <parameter type-id='9947d668'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12VerifyReport4StepE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12VerifyReport4StepE'>
      <parameter type-id='947ebaa7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14AnalysisReportE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14AnalysisReportE'>
      <parameter type-id='e3aa2308'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9DiagnosisE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9DiagnosisE'>
      <parameter type-id='4b4d9cb7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9Diagnosis5StateE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9Diagnosis5StateE'>
      <parameter type-id='a4c666c6'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11FaultChecksE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11FaultChecksE'>
      <parameter type-id='1d1e5fbf'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13SpecificationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13SpecificationE'>
      <parameter type-id='a43ad05b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10LooseFilesE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10LooseFilesE'>
      <parameter type-id='c1ff27c3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7ProjectE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7ProjectE'>
      <parameter type-id='79c583a3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11SourceLinesE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11SourceLinesE'>
      <parameter type-id='0820d9f8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6EngineE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6EngineE'>
      <parameter type-id='d6e3806e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5ShardE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5ShardE'>
      <parameter type-id='2d111b8c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8ProgressE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8ProgressE'>
      <parameter type-id='cdeebfcd'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7RequestE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7RequestE'>
      <parameter type-id='e991be57'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8LineNoteE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8LineNoteE'>
      <parameter type-id='a5e9380a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11PageSectionE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11PageSectionE'>
      <parameter type-id='760def6e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit13SectionWriterE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit13SectionWriterE'>
      <parameter type-id='7861ecc0'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6SolverE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6SolverE'>
      <parameter type-id='e9b1c09d'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Solver8SolutionE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Solver8SolutionE'>
      <parameter type-id='d34121ac'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Solver8Solution6StatusE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Solver8Solution6StatusE'>
      <parameter type-id='206d7962'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6SourceE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6SourceE'>
      <parameter type-id='4feb6087'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5StyleE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5StyleE'>
      <parameter type-id='520c6eef'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10InvocationE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10InvocationE'>
      <parameter type-id='b6d80d46'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit12SetUpContextE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit12SetUpContextE'>
      <parameter type-id='b8193fac'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11InputDriverE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11InputDriverE'>
      <parameter type-id='897a871e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TestCommandE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TestCommandE'>
      <parameter type-id='d059b6c3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TestAdapterE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TestAdapterE'>
      <parameter type-id='b40a1b89'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5WeaveE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5WeaveE'>
      <parameter type-id='9070fb2a'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8VariantsE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8VariantsE'>
      <parameter type-id='7c2fe336'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8EncodingE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8EncodingE'>
      <parameter type-id='6f6dc3c3'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8Encoding5CheckE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8Encoding5CheckE'>
      <parameter type-id='4c52d955'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit8Encoding5Check7OutcomeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit8Encoding5Check7OutcomeE'>
      <parameter type-id='4a6d8d03'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6PhraseE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6PhraseE'>
      <parameter type-id='4b3d924f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4TermE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4TermE'>
      <parameter type-id='d81a2ede'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit5TermsE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit5TermsE'>
      <parameter type-id='feafa3d9'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit7FixtureE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit7FixtureE'>
      <parameter type-id='bc1b68f7'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TestOutcomeE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TestOutcomeE'>
      <parameter type-id='f7734c7c'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit4TestE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit4TestE'>
      <parameter type-id='ebd40c00'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14TracedVariableE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14TracedVariableE'>
      <parameter type-id='b68a2441'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit14TracedVariable4RootE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit14TracedVariable4RootE'>
      <parameter type-id='ba1b2f09'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10TracePointE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10TracePointE'>
      <parameter type-id='8dac107f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10TracePoint4KindE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10TracePoint4KindE'>
      <parameter type-id='2da96cdd'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit11TracedValueE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit11TracedValueE'>
      <parameter type-id='527e26b4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9TracedRunE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9TracedRunE'>
      <parameter type-id='17eb9154'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit9TracedRun5VisitE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit9TracedRun5VisitE'>
      <parameter type-id='a0624001'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6TracerE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6TracerE'>
      <parameter type-id='e68e4b8f'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit6Tracer7OptionsE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit6Tracer7OptionsE'>
      <parameter type-id='a4a87903'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='uses' mangled-name='_Z4usesPN6aprkit10EntryInputE' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='_Z4usesPN6aprkit10EntryInputE'>
      <parameter type-id='e55467a4'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='setlocale' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='80f4b756'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='localeconv' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='d83ac36d'/>
    </function-decl>
    <function-decl name='remove' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='rename' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fclose' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='tmpfile' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='822cd80b'/>
    </function-decl>
    <function-decl name='tmpnam' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='fflush' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fopen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='822cd80b'/>
    </function-decl>
    <function-decl name='freopen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='822cd80b'/>
      <return type-id='822cd80b'/>
    </function-decl>
    <function-decl name='setbuf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <parameter type-id='26a90f95'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='setvbuf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fgetc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='getc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='getchar' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fgets' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='822cd80b'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='ungetc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fread' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='822cd80b'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='fseek' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <parameter type-id='95e97e5f'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='ftell' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5f'/>
    </function-decl>
    <function-decl name='rewind' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='fgetpos' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <parameter type-id='c5f12884'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fsetpos' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <parameter type-id='3b76d94f'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='clearerr' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='feof' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='ferror' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='822cd80b'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='perror' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='atof' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='atoi' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='atol' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5f'/>
    </function-decl>
    <function-decl name='atoll' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e60'/>
    </function-decl>
    <function-decl name='strtod' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='strtof' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <return type-id='a6c45d85'/>
    </function-decl>
    <function-decl name='strtold' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <return type-id='a0eb0f09'/>
    </function-decl>
    <function-decl name='strtol' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5f'/>
    </function-decl>
    <function-decl name='strtoul' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f0981eeb'/>
    </function-decl>
    <function-decl name='strtoll' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e60'/>
    </function-decl>
    <function-decl name='strtoull' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9b23c9ad'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f0981eee'/>
    </function-decl>
    <function-decl name='rand' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='srand' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f0981eed'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='atexit' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='953b12f8'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='quick_exit' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='getenv' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='system' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='bsearch' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='aba7edd8'/>
      <return type-id='eaa32e2f'/>
    </function-decl>
    <function-decl name='qsort' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='aba7edd8'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='div' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f702ecec'/>
    </function-decl>
    <function-decl name='ldiv' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5f'/>
      <parameter type-id='95e97e5f'/>
      <return type-id='30397bf8'/>
    </function-decl>
    <function-decl name='lldiv' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e60'/>
      <parameter type-id='95e97e60'/>
      <return type-id='f5fa3b34'/>
    </function-decl>
    <function-decl name='mblen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='mbtowc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wctomb' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='c523b9f1'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='mbstowcs' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcstombs' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='clock' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='4c3a2c61'/>
    </function-decl>
    <function-decl name='time' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b2eb2c3f'/>
      <return type-id='c9d12d66'/>
    </function-decl>
    <function-decl name='difftime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='c9d12d66'/>
      <parameter type-id='c9d12d66'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='mktime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='d915a820'/>
      <return type-id='c9d12d66'/>
    </function-decl>
    <function-decl name='gmtime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='9f201474'/>
      <return type-id='d915a820'/>
    </function-decl>
    <function-decl name='localtime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='9f201474'/>
      <return type-id='d915a820'/>
    </function-decl>
    <function-decl name='asctime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='d6ad37ff'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='ctime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='9f201474'/>
      <return type-id='26a90f95'/>
    </function-decl>
    <function-decl name='timespec_get' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='3d83ba87'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wcscpy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wcsncpy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wcscat' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wcsncat' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wcscmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='f077d3f8'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wcsncmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wcscoll' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='f077d3f8'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wcsxfrm' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcscspn' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='f077d3f8'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcsspn' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='f077d3f8'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcstok' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wcslen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wmemcmp' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wmemcpy' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wmemmove' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='wmemset' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='c523b9f1'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='btowc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='95e97e5e'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='wctob' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='6dd37369'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='mbsinit' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='5d006ebf'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='mbrtowc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a68021ce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcrtomb' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='c523b9f1'/>
      <parameter type-id='a68021ce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='mbrlen' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a68021ce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='mbsrtowcs' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='7d3cd834'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a68021ce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcsrtombs' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='26a90f95'/>
      <parameter type-id='5ea27396'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='a68021ce'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wcstod' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='wcstof' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <return type-id='a6c45d85'/>
    </function-decl>
    <function-decl name='wcstold' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <return type-id='a0eb0f09'/>
    </function-decl>
    <function-decl name='wcstol' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5f'/>
    </function-decl>
    <function-decl name='wcstoul' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f0981eeb'/>
    </function-decl>
    <function-decl name='wcstoll' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e60'/>
    </function-decl>
    <function-decl name='wcstoull' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='01efdaf1'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='f0981eee'/>
    </function-decl>
    <function-decl name='fwide' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b9c57915'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fwprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b9c57915'/>
      <parameter type-id='f077d3f8'/>
      <parameter is-variadic='yes'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='wprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter is-variadic='yes'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='swprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f077d3f8'/>
      <parameter is-variadic='yes'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='vfwprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b9c57915'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='38f76a2a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='vwprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='38f76a2a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='vswprintf' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='38f76a2a'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='fgetwc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b9c57915'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='getwc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='b9c57915'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='getwchar' visibility='default' binding='global' size-in-bits='64'>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='fputwc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='c523b9f1'/>
      <parameter type-id='b9c57915'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='putwc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='c523b9f1'/>
      <parameter type-id='b9c57915'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='putwchar' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='c523b9f1'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='fgetws' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='b9c57915'/>
      <return type-id='323d93c1'/>
    </function-decl>
    <function-decl name='fputws' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='b9c57915'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <function-decl name='ungetwc' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='6dd37369'/>
      <parameter type-id='b9c57915'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='wcsftime' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='323d93c1'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='f077d3f8'/>
      <parameter type-id='d6ad37ff'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='wctrans' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='183c72c3'/>
    </function-decl>
    <function-decl name='towctrans' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='6dd37369'/>
      <parameter type-id='183c72c3'/>
      <return type-id='6dd37369'/>
    </function-decl>
    <function-decl name='wctype' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='80f4b756'/>
      <return type-id='ba50424d'/>
    </function-decl>
    <function-decl name='iswctype' visibility='default' binding='global' size-in-bits='64'>
      <parameter type-id='6dd37369'/>
      <parameter type-id='ba50424d'/>
      <return type-id='95e97e5e'/>
    </function-decl>
    <namespace-decl name='std'>
      <typedef-decl name='size_t' type-id='f0981eeb' id='7a51dc7f'/>
    </namespace-decl>
    <namespace-decl name='aprkit'>
      <class-decl name='Analysis' size-in-bits='64' visibility='default' id='7ca88730'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~Analysis' mangled-name='_ZN6aprkit8AnalysisD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='b45c1ee6' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='run' mangled-name='_ZN6aprkit8Analysis3runERKNS_15AnalysisContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='b45c1ee6' is-artificial='yes'/>
            <parameter type-id='049f3a52'/>
            <return type-id='a7ad2ee9'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='AnalysisContext' size-in-bits='64' visibility='default' id='4769ada3'>
        <base-class access='public' layout-offset-in-bits='0' type-id='d7486bfd'/>
      </class-decl>
      <class-decl name='Concolic' size-in-bits='64' visibility='default' id='1c500f04'>
        <member-type access='private'>
          <class-decl name='Implementation' visibility='default' is-declaration-only='yes' id='f32a0f92'/>
        </member-type>
      </class-decl>
      <class-decl name='Context' size-in-bits='64' visibility='default' id='d7486bfd'>
        <data-member access='private' layout-offset-in-bits='0'>
          <var-decl name='state_' type-id='2948e8e7' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='DifferentialTester' size-in-bits='64' visibility='default' id='c7340b58'>
        <data-member access='private' layout-offset-in-bits='0'>
          <var-decl name='implementation_' type-id='d345dcf2' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Edit' size-in-bits='640' visibility='default' id='94e12d9e'>
        <member-type access='public'>
          <enum-decl name='Kind' id='ced584a5'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='replace' value='0'/>
            <enumerator name='remove' value='1'/>
            <enumerator name='insert_before' value='2'/>
            <enumerator name='insert_after' value='3'/>
            <enumerator name='splice' value='4'/>
          </enum-decl>
        </member-type>
        <data-member access='private' layout-offset-in-bits='0'>
          <var-decl name='kind_' type-id='ced584a5' visibility='default'/>
        </data-member>
        <data-member access='private' layout-offset-in-bits='64'>
          <var-decl name='file_' type-id='8ad14941' visibility='default'/>
        </data-member>
        <data-member access='private' layout-offset-in-bits='128'>
          <var-decl name='range_' type-id='f3179e4d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Encoding' size-in-bits='64' visibility='default' id='b3d9b9a3'>
        <member-type access='public'>
          <class-decl name='Check' size-in-bits='448' is-struct='yes' visibility='default' id='0552e6f5'>
            <member-type access='public'>
              <enum-decl name='Outcome' id='c29d3c4e'>
                <underlying-type type-id='4aba8549'/>
                <enumerator name='right' value='0'/>
                <enumerator name='wrong' value='1'/>
                <enumerator name='undecided' value='2'/>
              </enum-decl>
            </member-type>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='outcome' type-id='c29d3c4e' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='private'>
          <class-decl name='Implementation' visibility='default' is-declaration-only='yes' id='82a7ae61'/>
        </member-type>
      </class-decl>
      <class-decl name='Error' size-in-bits='128' visibility='default' id='40cc3db4'/>
      <class-decl name='Evaluator' size-in-bits='64' visibility='default' id='ae8ea753'>
        <data-member access='private' layout-offset-in-bits='0'>
          <var-decl name='implementation_' type-id='f55268d1' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='FaultLocalizer' size-in-bits='64' visibility='default' id='65e1287d'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~FaultLocalizer' mangled-name='_ZN6aprkit14FaultLocalizerD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='4d006c2d' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='rank' mangled-name='_ZN6aprkit14FaultLocalizer4rankERKNS_15LocalizeContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='4d006c2d' is-artificial='yes'/>
            <parameter type-id='6aff48df'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='Fixture' size-in-bits='64' visibility='default' id='8a26e8ff'>
        <member-type access='private'>
          <class-decl name='Implementation' visibility='default' is-declaration-only='yes' id='53db541d'/>
        </member-type>
      </class-decl>
      <class-decl name='Fragment' size-in-bits='128' visibility='default' id='11679232'/>
      <class-decl name='Function' size-in-bits='64' visibility='default' id='379bac26'>
        <base-class access='public' layout-offset-in-bits='0' type-id='1473014e'/>
      </class-decl>
      <class-decl name='InputDriver' size-in-bits='64' visibility='default' id='27535fc8'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~InputDriver' mangled-name='_ZN6aprkit11InputDriverD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='897a871e' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='examples' mangled-name='_ZN6aprkit11InputDriver8examplesERKNS_12SetUpContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='897a871e' is-artificial='yes'/>
            <parameter type-id='cad5e527'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' const='yes' vtable-offset='3'>
          <function-decl name='invocation' mangled-name='_ZNK6aprkit11InputDriver10invocationERKNS_5InputE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='cff0b45f' is-artificial='yes'/>
            <parameter type-id='52a4ea49'/>
            <return type-id='80cdaad0'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='InstrumentedBuild' size-in-bits='64' visibility='default' id='1c88d062'>
        <member-type access='public'>
          <class-decl name='Launch' size-in-bits='384' is-struct='yes' visibility='default' id='18b36541'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='test' type-id='87def7b2' visibility='default'/>
            </data-member>
            <data-member access='public' layout-offset-in-bits='256'>
              <var-decl name='wanted' type-id='7a51dc7f' visibility='default'/>
            </data-member>
            <data-member access='public' layout-offset-in-bits='320'>
              <var-decl name='needs_new_process' type-id='c894953d' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='public'>
          <class-decl name='Plan' size-in-bits='512' is-struct='yes' visibility='default' id='cc13769d'>
            <data-member access='public' layout-offset-in-bits='448'>
              <var-decl name='traps' type-id='c894953d' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='public'>
          <class-decl name='Result' size-in-bits='320' is-struct='yes' visibility='default' id='ba00561f'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='outcome' type-id='3ff4e7cd' visibility='default'/>
            </data-member>
            <data-member access='public' layout-offset-in-bits='64'>
              <var-decl name='output_bytes' type-id='7a51dc7f' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='private'>
          <class-decl name='Implementation' visibility='default' is-declaration-only='yes' id='ea3220ec'/>
        </member-type>
        <data-member access='private' static='yes'>
          <var-decl name='most_words' type-id='ce1751af' mangled-name='_ZN6aprkit17InstrumentedBuild10most_wordsE' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='LocalizeContext' size-in-bits='64' visibility='default' id='7db17298'>
        <base-class access='public' layout-offset-in-bits='0' type-id='d7486bfd'/>
      </class-decl>
      <class-decl name='Node' size-in-bits='64' visibility='default' id='2fafc78e'>
        <base-class access='public' layout-offset-in-bits='0' type-id='563ec98a'/>
      </class-decl>
      <class-decl name='Oracle' size-in-bits='64' visibility='default' id='6e520160'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~Oracle' mangled-name='_ZN6aprkit6OracleD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='198e3696' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='judge' mangled-name='_ZN6aprkit6Oracle5judgeERKNS_13OracleContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='198e3696' is-artificial='yes'/>
            <parameter type-id='b6bf634e'/>
            <return type-id='4a889315'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='3'>
          <function-decl name='estimate' mangled-name='_ZN6aprkit6Oracle8estimateERKNS_13OracleContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='198e3696' is-artificial='yes'/>
            <parameter type-id='b6bf634e'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='OracleContext' size-in-bits='64' visibility='default' id='c23bd513'>
        <base-class access='public' layout-offset-in-bits='0' type-id='d7486bfd'/>
      </class-decl>
      <class-decl name='Program' size-in-bits='64' visibility='default' id='a410b372'>
        <base-class access='public' layout-offset-in-bits='0' type-id='dace0858'/>
      </class-decl>
      <class-decl name='Registration' size-in-bits='64' visibility='default' id='6379d39b'>
        <data-member access='private' layout-offset-in-bits='0'>
          <var-decl name='record_' type-id='32f0cd8b' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Registry' size-in-bits='64' visibility='default' id='68b35b29'/>
      <class-decl name='RepairContext' size-in-bits='64' visibility='default' id='bcc09eb6'>
        <base-class access='public' layout-offset-in-bits='0' type-id='d7486bfd'/>
      </class-decl>
      <class-decl name='Repairer' size-in-bits='64' visibility='default' id='b4dab444'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~Repairer' mangled-name='_ZN6aprkit8RepairerD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='67a18bf2' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='search' mangled-name='_ZN6aprkit8Repairer6searchERKNS_13RepairContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='67a18bf2' is-artificial='yes'/>
            <parameter type-id='7371ec9d'/>
            <return type-id='3a56d218'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='SectionWriter' size-in-bits='64' visibility='default' id='531dfd82'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~SectionWriter' mangled-name='_ZN6aprkit13SectionWriterD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='7861ecc0' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='write' mangled-name='_ZN6aprkit13SectionWriter5writeESt17basic_string_viewIcSt11char_traitsIcEES4_' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='7861ecc0' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='SetUpContext' size-in-bits='64' visibility='default' id='3a1b64c6'>
        <data-member access='private' layout-offset-in-bits='0'>
          <var-decl name='state_' type-id='c6ad6731' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Solver' size-in-bits='64' visibility='default' id='b99e3c0d'>
        <member-type access='public'>
          <class-decl name='Solution' size-in-bits='448' is-struct='yes' visibility='default' id='28f6c8e6'>
            <member-type access='public'>
              <enum-decl name='Status' id='81e54ca9'>
                <underlying-type type-id='4aba8549'/>
                <enumerator name='satisfiable' value='0'/>
                <enumerator name='unsatisfiable' value='1'/>
                <enumerator name='unknown' value='2'/>
              </enum-decl>
            </member-type>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='status' type-id='81e54ca9' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='private'>
          <class-decl name='Implementation' visibility='default' is-declaration-only='yes' id='95d14b3f'/>
        </member-type>
      </class-decl>
      <class-decl name='Source' size-in-bits='64' visibility='default' id='808c664f'/>
      <class-decl name='SourceFile' size-in-bits='64' visibility='default' id='8ad14941'>
        <base-class access='public' layout-offset-in-bits='0' type-id='d2e79728'/>
      </class-decl>
      <class-decl name='Style' size-in-bits='896' visibility='default' id='5dc286b7'/>
      <class-decl name='Symbol' size-in-bits='64' visibility='default' id='c1859422'>
        <base-class access='public' layout-offset-in-bits='0' type-id='aa60297e'/>
      </class-decl>
      <class-decl name='Terms' size-in-bits='64' visibility='default' id='216c86d1'/>
      <class-decl name='Test' size-in-bits='64' visibility='default' id='87def7b2'>
        <base-class access='public' layout-offset-in-bits='0' type-id='4c6503ba'/>
      </class-decl>
      <class-decl name='TestAdapter' size-in-bits='64' visibility='default' id='21272a11'>
        <member-function access='public' destructor='yes' vtable-offset='-1'>
          <function-decl name='~TestAdapter' mangled-name='_ZN6aprkit11TestAdapterD4Ev' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='b40a1b89' is-artificial='yes'/>
            <parameter type-id='95e97e5e' is-artificial='yes'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' vtable-offset='2'>
          <function-decl name='list' mangled-name='_ZN6aprkit11TestAdapter4listERKNS_12SetUpContextE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='b40a1b89' is-artificial='yes'/>
            <parameter type-id='cad5e527'/>
            <return type-id='48b5725f'/>
          </function-decl>
        </member-function>
        <member-function access='public' const='yes' vtable-offset='3'>
          <function-decl name='outcome' mangled-name='_ZNK6aprkit11TestAdapter7outcomeEmiSt17basic_string_viewIcSt11char_traitsIcEE' visibility='default' binding='global' size-in-bits='64'>
            <parameter type-id='10570d30' is-artificial='yes'/>
            <parameter type-id='7a51dc7f'/>
            <parameter type-id='95e97e5e'/>
            <return type-id='3ff4e7cd'/>
          </function-decl>
        </member-function>
      </class-decl>
      <class-decl name='Trace' size-in-bits='64' visibility='default' id='0534088f'>
        <member-type access='public'>
          <class-decl name='Branch' size-in-bits='64' is-struct='yes' visibility='default' id='458d8fdf'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='after' type-id='7a51dc7f' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='public'>
          <class-decl name='Evaluation' size-in-bits='320' is-struct='yes' visibility='default' id='2a5cbf8d'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='opening' type-id='7a51dc7f' visibility='default'/>
            </data-member>
            <data-member access='public' layout-offset-in-bits='64'>
              <var-decl name='value' type-id='9da381c4' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
      </class-decl>
      <class-decl name='Tracer' size-in-bits='64' visibility='default' id='2dea2647'>
        <member-type access='public'>
          <class-decl name='Options' size-in-bits='320' is-struct='yes' visibility='default' id='8a7c3633'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='dense' type-id='7a51dc7f' visibility='default'/>
            </data-member>
            <data-member access='public' layout-offset-in-bits='256'>
              <var-decl name='choice' type-id='95e97e5e' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='private'>
          <class-decl name='Implementation' visibility='default' is-declaration-only='yes' id='19814985'/>
        </member-type>
      </class-decl>
      <class-decl name='Type' size-in-bits='64' visibility='default' id='7d6cc9a2'>
        <base-class access='public' layout-offset-in-bits='0' type-id='df3f141a'/>
      </class-decl>
      <enum-decl name='Checks' id='050e78f2'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='quick' value='0'/>
        <enumerator name='sanitizers' value='1'/>
      </enum-decl>
      <enum-decl name='ComponentKind' id='63a6c720'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='repairer' value='0'/>
        <enumerator name='localizer' value='1'/>
        <enumerator name='oracle' value='2'/>
        <enumerator name='analysis' value='3'/>
        <enumerator name='driver' value='4'/>
        <enumerator name='test_adapter' value='5'/>
        <enumerator name='section_writer' value='6'/>
      </enum-decl>
      <enum-decl name='Defect' id='d3801572'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='does_not_apply' value='0'/>
        <enumerator name='does_not_build' value='1'/>
        <enumerator name='fails_tests' value='2'/>
        <enumerator name='timed_out' value='3'/>
      </enum-decl>
      <enum-decl name='EndReason' id='c7e5a9fc'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='found' value='0'/>
        <enumerator name='exhausted' value='1'/>
        <enumerator name='gave_up' value='2'/>
        <enumerator name='budget' value='3'/>
        <enumerator name='cancelled' value='4'/>
      </enum-decl>
      <enum-decl name='Engine' id='f61e01ed'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='automatic' value='0'/>
        <enumerator name='rebuild' value='1'/>
      </enum-decl>
      <enum-decl name='Executor' id='253d14ae'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='local' value='0'/>
        <enumerator name='slurm' value='1'/>
      </enum-decl>
      <enum-decl name='Finding' id='20a59ab8'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='supports' value='0'/>
        <enumerator name='doubts' value='1'/>
        <enumerator name='refutes' value='2'/>
        <enumerator name='abstains' value='3'/>
      </enum-decl>
      <enum-decl name='LogLevel' id='63a11f83'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='detail' value='0'/>
        <enumerator name='info' value='1'/>
        <enumerator name='warning' value='2'/>
      </enum-decl>
      <enum-decl name='NodeKind' id='48b4e249'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='block' value='0'/>
        <enumerator name='declaration' value='1'/>
        <enumerator name='expression_statement' value='2'/>
        <enumerator name='empty_statement' value='3'/>
        <enumerator name='if_statement' value='4'/>
        <enumerator name='switch_statement' value='5'/>
        <enumerator name='while_loop' value='6'/>
        <enumerator name='do_loop' value='7'/>
        <enumerator name='for_loop' value='8'/>
        <enumerator name='case_label' value='9'/>
        <enumerator name='label' value='10'/>
        <enumerator name='goto_statement' value='11'/>
        <enumerator name='break_statement' value='12'/>
        <enumerator name='continue_statement' value='13'/>
        <enumerator name='return_statement' value='14'/>
        <enumerator name='other_statement' value='15'/>
        <enumerator name='reference' value='16'/>
        <enumerator name='literal' value='17'/>
        <enumerator name='unary' value='18'/>
        <enumerator name='binary' value='19'/>
        <enumerator name='assignment' value='20'/>
        <enumerator name='conditional' value='21'/>
        <enumerator name='call' value='22'/>
        <enumerator name='subscript' value='23'/>
        <enumerator name='member' value='24'/>
        <enumerator name='cast' value='25'/>
        <enumerator name='parentheses' value='26'/>
        <enumerator name='other_expression' value='27'/>
      </enum-decl>
      <enum-decl name='Role' id='4ad82a37'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='other' value='0'/>
        <enumerator name='condition' value='1'/>
        <enumerator name='body' value='2'/>
        <enumerator name='else_branch' value='3'/>
        <enumerator name='initializer' value='4'/>
        <enumerator name='increment' value='5'/>
      </enum-decl>
      <enum-decl name='Scalar' id='f98f9d9f'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='boolean' value='0'/>
        <enumerator name='int8' value='1'/>
        <enumerator name='uint8' value='2'/>
        <enumerator name='int16' value='3'/>
        <enumerator name='uint16' value='4'/>
        <enumerator name='int32' value='5'/>
        <enumerator name='uint32' value='6'/>
        <enumerator name='int64' value='7'/>
        <enumerator name='uint64' value='8'/>
        <enumerator name='pointer' value='9'/>
        <enumerator name='float32' value='10'/>
        <enumerator name='float64' value='11'/>
        <enumerator name='extended' value='12'/>
      </enum-decl>
      <enum-decl name='SearchEnd' id='3a56d218'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='exhausted' value='0'/>
        <enumerator name='stopped' value='1'/>
      </enum-decl>
      <enum-decl name='Spelling' id='1407b709'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='direct' value='0'/>
        <enumerator name='macro_argument' value='1'/>
        <enumerator name='macro_body' value='2'/>
      </enum-decl>
      <enum-decl name='SymbolKind' id='4c4e8c49'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='local' value='0'/>
        <enumerator name='parameter' value='1'/>
        <enumerator name='global' value='2'/>
        <enumerator name='function' value='3'/>
      </enum-decl>
      <enum-decl name='Term' id='cf668841'>
        <underlying-type type-id='9cac1fee'/>
      </enum-decl>
      <enum-decl name='TestOutcome' id='3ff4e7cd'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='passed' value='0'/>
        <enumerator name='failed' value='1'/>
        <enumerator name='crashed' value='2'/>
        <enumerator name='timed_out' value='3'/>
        <enumerator name='not_run' value='4'/>
      </enum-decl>
      <enum-decl name='TypeKind' id='1817a0a1'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='none' value='0'/>
        <enumerator name='integer' value='1'/>
        <enumerator name='floating' value='2'/>
        <enumerator name='pointer' value='3'/>
        <enumerator name='array' value='4'/>
        <enumerator name='record' value='5'/>
        <enumerator name='function' value='6'/>
        <enumerator name='other' value='7'/>
      </enum-decl>
      <enum-decl name='Verdict' id='99af9d34'>
        <underlying-type type-id='4aba8549'/>
        <enumerator name='trusted' value='0'/>
        <enumerator name='uncertain' value='1'/>
        <enumerator name='suspect' value='2'/>
        <enumerator name='refuted' value='3'/>
      </enum-decl>
      <class-decl name='AnalysisReport' size-in-bits='1088' is-struct='yes' visibility='default' id='1660100a'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='result' type-id='a7ad2ee9' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='AnalysisResult' size-in-bits='832' is-struct='yes' visibility='default' id='a7ad2ee9'>
        <member-type access='public'>
          <enum-decl name='Conclusion' id='c12d418f'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='positive' value='0'/>
            <enumerator name='negative' value='1'/>
            <enumerator name='undecided' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='conclusion' type-id='c12d418f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='AngelicPlan' size-in-bits='640' is-struct='yes' visibility='default' id='c851a05c'>
        <member-type access='public'>
          <class-decl name='Open' size-in-bits='128' is-struct='yes' visibility='default' id='3546a380'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='opening' type-id='217263b3' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <data-member access='public' static='yes'>
          <var-decl name='most_openings' type-id='ce1751af' mangled-name='_ZN6aprkit11AngelicPlan13most_openingsE' visibility='default'/>
        </data-member>
        <data-member access='public' static='yes'>
          <var-decl name='most_values' type-id='ce1751af' mangled-name='_ZN6aprkit11AngelicPlan11most_valuesE' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='576'>
          <var-decl name='most_evaluations' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='AngelicSite' size-in-bits='384' is-struct='yes' visibility='default' id='b3d17e48'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='number' type-id='8f92235e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='terms' type-id='e55d1130' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='128'>
          <var-decl name='type' type-id='f98f9d9f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Answer' size-in-bits='320' is-struct='yes' visibility='default' id='3d8d61a4'>
        <member-type access='public'>
          <enum-decl name='Kind' id='2cbb6963'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='output' value='0'/>
            <enumerator name='skip' value='1'/>
            <enumerator name='stop' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='kind' type-id='2cbb6963' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='AssessReport' size-in-bits='2432' is-struct='yes' visibility='default' id='3ad75596'>
        <data-member access='public' layout-offset-in-bits='704'>
          <var-decl name='tests' type-id='c4c8ebbe' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1856'>
          <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='2304'>
          <var-decl name='build_seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='2368'>
          <var-decl name='suite_seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='BatchReport' size-in-bits='704' is-struct='yes' visibility='default' id='a1ee56ac'>
        <member-type access='public'>
          <class-decl name='Subject' size-in-bits='1024' is-struct='yes' visibility='default' id='d8400570'/>
        </member-type>
      </class-decl>
      <class-decl name='BehaviourChange' size-in-bits='1152' is-struct='yes' visibility='default' id='89e52819'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='inputs' type-id='94df47c2' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='192'>
          <var-decl name='near_failing' type-id='94df47c2' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='changed_otherwise' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='832'>
          <var-decl name='runs_all_changed_code' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='840'>
          <var-decl name='has_sanitizers' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Branch' size-in-bits='128' is-struct='yes' visibility='default' id='2815ed9a'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='statement' type-id='2fafc78e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='value' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='ByteRange' size-in-bits='128' is-struct='yes' visibility='default' id='f3179e4d'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='begin' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='end' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='CommandResult' size-in-bits='960' is-struct='yes' visibility='default' id='93ed165a'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='succeeded' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='ComponentInfo' size-in-bits='1088' is-struct='yes' visibility='default' id='58db51e9'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='kind' type-id='63a6c720' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='832'>
          <var-decl name='is_default' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Diagnosis' size-in-bits='576' is-struct='yes' visibility='default' id='32a325ff'>
        <member-type access='public'>
          <enum-decl name='State' id='b1245bb5'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='ok' value='0'/>
            <enumerator name='degraded' value='1'/>
            <enumerator name='broken' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='state' type-id='b1245bb5' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Difference' size-in-bits='1728' is-struct='yes' visibility='default' id='f10849e9'>
        <member-type access='public'>
          <enum-decl name='Near' id='678823aa'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='failing' value='0'/>
            <enumerator name='passing' value='1'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='near' type-id='678823aa' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1088'>
          <var-decl name='is_call' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1408'>
          <var-decl name='fault' type-id='3f5e6ea4' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1416'>
          <var-decl name='leaks' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1424'>
          <var-decl name='is_reachable' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Discovery' size-in-bits='4800' is-struct='yes' visibility='default' id='6ee78774'>
        <data-member access='public' layout-offset-in-bits='4736'>
          <var-decl name='tests' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='EntryInput' size-in-bits='320' is-struct='yes' visibility='default' id='96bc848e'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='type' type-id='f98f9d9f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Evaluation' size-in-bits='320' is-struct='yes' visibility='default' id='9331edb0'>
        <member-type access='public'>
          <enum-decl name='Status' id='6438351b'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='ran' value='0'/>
            <enumerator name='does_not_compile' value='1'/>
            <enumerator name='undecided' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='status' type-id='6438351b' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='came_closer' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Evidence' size-in-bits='2048' is-struct='yes' visibility='default' id='88b83d53'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='judgement' type-id='4a889315' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Example' size-in-bits='704' is-struct='yes' visibility='default' id='6f22350c'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='input' type-id='6b78cf56' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='ExecutableRun' size-in-bits='1088' is-struct='yes' visibility='default' id='cbd00aa3'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='input' type-id='6b78cf56' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='704'>
          <var-decl name='passes' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='output_bytes' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Failure' size-in-bits='704' is-struct='yes' visibility='default' id='c4f45cf0'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='test' type-id='87def7b2' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='FaultChecks' size-in-bits='32' is-struct='yes' visibility='default' id='bf754597'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='bounds' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='8'>
          <var-decl name='null' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='16'>
          <var-decl name='division' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='24'>
          <var-decl name='overflow' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='FileChange' size-in-bits='832' is-struct='yes' visibility='default' id='851eb6e4'>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='old_mode' type-id='8f92235e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='800'>
          <var-decl name='new_mode' type-id='8f92235e' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='FormatSpecifier' size-in-bits='192' is-struct='yes' visibility='default' id='dcbbcc93'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='begin' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='letters' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='128'>
          <var-decl name='end' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='GeneratedTest' size-in-bits='2048' is-struct='yes' visibility='default' id='1c84e0f7'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='test' type-id='87def7b2' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='near' type-id='678823aa' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='128'>
          <var-decl name='before' type-id='b1de83d3' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1088'>
          <var-decl name='after' type-id='b1de83d3' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Hole' size-in-bits='640' is-struct='yes' visibility='default' id='68fc0e98'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='terms' type-id='e55d1130' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='type' type-id='f98f9d9f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='576'>
          <var-decl name='most_runs' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Input' size-in-bits='448' is-struct='yes' visibility='default' id='6b78cf56'/>
      <class-decl name='InputCounts' size-in-bits='192' is-struct='yes' visibility='default' id='94df47c2'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='generated' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='reached' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='128'>
          <var-decl name='changed' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Invocation' size-in-bits='1344' is-struct='yes' visibility='default' id='80cdaad0'/>
      <class-decl name='Judgement' size-in-bits='1792' is-struct='yes' visibility='default' id='4a889315'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='finding' type-id='20a59ab8' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1088'>
          <var-decl name='is_proof' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1152'>
          <var-decl name='log_odds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1472'>
          <var-decl name='line' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Lexeme' size-in-bits='448' is-struct='yes' visibility='default' id='0ae42664'>
        <member-type access='public'>
          <enum-decl name='Kind' id='811092b7'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='word' value='0'/>
            <enumerator name='number' value='1'/>
            <enumerator name='string' value='2'/>
            <enumerator name='character' value='3'/>
            <enumerator name='punctuation' value='4'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='kind' type-id='811092b7' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='range' type-id='f3179e4d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='LineNote' size-in-bits='1152' is-struct='yes' visibility='default' id='951f36bc'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='line' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='320'>
          <var-decl name='heat' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='LocalizeReport' size-in-bits='2240' is-struct='yes' visibility='default' id='3414cddf'>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='tests' type-id='c4c8ebbe' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='2112'>
          <var-decl name='build_seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='2176'>
          <var-decl name='suite_seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Location' size-in-bits='896' is-struct='yes' visibility='default' id='b300b3f1'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='line' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='320'>
          <var-decl name='score' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='LooseFiles' size-in-bits='2688' is-struct='yes' visibility='default' id='224e90b3'/>
      <class-decl name='Moment' size-in-bits='384' is-struct='yes' visibility='default' id='d54da406'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='candidates' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='NamedDiff' size-in-bits='512' is-struct='yes' visibility='default' id='ad0a61ec'/>
      <class-decl name='Offer' size-in-bits='256' is-struct='yes' visibility='default' id='1db98224'>
        <data-member access='public' layout-offset-in-bits='192'>
          <var-decl name='likelihood' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='OptionInfo' size-in-bits='1024' is-struct='yes' visibility='default' id='fdf73763'/>
      <class-decl name='PageSection' size-in-bits='896' is-struct='yes' visibility='default' id='36b1b2b8'/>
      <class-decl name='PartialResult' size-in-bits='640' is-struct='yes' visibility='default' id='0b25be6a'/>
      <class-decl name='Patch' size-in-bits='2304' is-struct='yes' visibility='default' id='778f9878'>
        <data-member access='public' layout-offset-in-bits='704'>
          <var-decl name='edits' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='verdict' type-id='99af9d34' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1344'>
          <var-decl name='tests' type-id='8b6169ef' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='2112'>
          <var-decl name='inputs' type-id='94df47c2' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Phrase' size-in-bits='320' is-struct='yes' visibility='default' id='5c00e5d7'>
        <data-member access='public' static='yes'>
          <var-decl name='assignment' type-id='2448a865' mangled-name='_ZN6aprkit6Phrase10assignmentE' visibility='default'/>
        </data-member>
        <data-member access='public' static='yes'>
          <var-decl name='conditional' type-id='2448a865' mangled-name='_ZN6aprkit6Phrase11conditionalE' visibility='default'/>
        </data-member>
        <data-member access='public' static='yes'>
          <var-decl name='unary' type-id='2448a865' mangled-name='_ZN6aprkit6Phrase5unaryE' visibility='default'/>
        </data-member>
        <data-member access='public' static='yes'>
          <var-decl name='primary' type-id='2448a865' mangled-name='_ZN6aprkit6Phrase7primaryE' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='precedence' type-id='95e97e5e' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='PluginDescriptor' size-in-bits='320' is-struct='yes' visibility='default' id='72913368'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='size' type-id='8f92235e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='32'>
          <var-decl name='abi' type-id='8f92235e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='api_level' type-id='8f92235e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='128'>
          <var-decl name='name' type-id='80f4b756' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='192'>
          <var-decl name='version' type-id='80f4b756' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='install' type-id='15edcd38' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Progress' size-in-bits='384' is-struct='yes' visibility='default' id='1400816d'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='candidates' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='320'>
          <var-decl name='patches' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Project' size-in-bits='4416' is-struct='yes' visibility='default' id='c23752f3'>
        <data-member access='public' layout-offset-in-bits='3328'>
          <var-decl name='splits_tests' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Question' size-in-bits='640' is-struct='yes' visibility='default' id='d05bf74a'>
        <member-type access='public'>
          <class-decl name='Option' size-in-bits='512' is-struct='yes' visibility='default' id='4f7b6d63'>
            <data-member access='public' layout-offset-in-bits='448'>
              <var-decl name='is_unpatched' type-id='c894953d' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='input' type-id='6b78cf56' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='RepairReport' size-in-bits='4416' is-struct='yes' visibility='default' id='317947b1'>
        <data-member access='public' layout-offset-in-bits='1792'>
          <var-decl name='ended' type-id='c7e5a9fc' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='2048'>
          <var-decl name='tests' type-id='c4c8ebbe' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='3392'>
          <var-decl name='stats' type-id='c59d5315' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Request' size-in-bits='10112' is-struct='yes' visibility='default' id='f78391df'>
        <data-member access='public' layout-offset-in-bits='6016'>
          <var-decl name='all' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6080'>
          <var-decl name='max_patches' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6144'>
          <var-decl name='max_edits' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6208'>
          <var-decl name='engine' type-id='f61e01ed' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6272'>
          <var-decl name='shard' type-id='c6b94896' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6656'>
          <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6720'>
          <var-decl name='jobs' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='6784'>
          <var-decl name='use_namespaces' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='7168'>
          <var-decl name='resume' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='10048'>
          <var-decl name='allow_network' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Run' size-in-bits='960' is-struct='yes' visibility='default' id='b1de83d3'>
        <member-type access='public'>
          <enum-decl name='Fault' id='3f5e6ea4'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='none' value='0'/>
            <enumerator name='undefined' value='1'/>
            <enumerator name='unset_memory' value='2'/>
            <enumerator name='memory_error' value='3'/>
            <enumerator name='crash' value='4'/>
            <enumerator name='hang' value='5'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='fault' type-id='3f5e6ea4' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='32'>
          <var-decl name='status' type-id='95e97e5e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='576'>
          <var-decl name='steps' type-id='9da381c4' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Sample' size-in-bits='1024' is-struct='yes' visibility='default' id='6a2cf068'>
        <member-type access='public'>
          <enum-decl name='Origin' id='85c613db'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='test' value='0'/>
            <enumerator name='near_test' value='1'/>
            <enumerator name='fresh' value='2'/>
            <enumerator name='explored' value='3'/>
            <enumerator name='twin' value='4'/>
            <enumerator name='example' value='5'/>
          </enum-decl>
        </member-type>
        <member-type access='public'>
          <enum-decl name='Relation' id='eb38a82d'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='same' value='0'/>
            <enumerator name='not_less' value='1'/>
            <enumerator name='not_more' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='input' type-id='6b78cf56' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='448'>
          <var-decl name='origin' type-id='85c613db' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='640'>
          <var-decl name='twin' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='960'>
          <var-decl name='relation' type-id='eb38a82d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Shard' size-in-bits='128' is-struct='yes' visibility='default' id='c6b94896'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='index' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='count' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Sifting' size-in-bits='512' is-struct='yes' visibility='default' id='34e62934'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='is_decided' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='runs' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Slice' size-in-bits='384' is-struct='yes' visibility='default' id='e1b50dc8'/>
      <class-decl name='SourceLines' size-in-bits='384' is-struct='yes' visibility='default' id='36a228da'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='first' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='320'>
          <var-decl name='last' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Specification' size-in-bits='704' is-struct='yes' visibility='default' id='4d71bf1b'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='unwind' type-id='f0981eed' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='640'>
          <var-decl name='checks' type-id='bf754597' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Statistics' size-in-bits='640' is-struct='yes' visibility='default' id='c59d5315'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='candidates' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='recalled' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='128'>
          <var-decl name='test_runs' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='192'>
          <var-decl name='compilations' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='unconfirmed' type-id='7a51dc7f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='320'>
          <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='384'>
          <var-decl name='setup_seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='576'>
          <var-decl name='truncated' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Suspect' size-in-bits='128' is-struct='yes' visibility='default' id='592c08f3'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='node' type-id='2fafc78e' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='score' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TaskOptions' size-in-bits='896' is-struct='yes' visibility='default' id='9f44061b'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='executor' type-id='253d14ae' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TestChanges' size-in-bits='576' is-struct='yes' visibility='default' id='8b6169ef'/>
      <class-decl name='TestCommand' size-in-bits='1600' is-struct='yes' visibility='default' id='a1c0d073'>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='invocation' type-id='80cdaad0' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TestSummary' size-in-bits='1152' is-struct='yes' visibility='default' id='c4c8ebbe'/>
      <class-decl name='TokenChange' size-in-bits='576' is-struct='yes' visibility='default' id='c83cce43'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='file' type-id='8ad14941' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='range' type-id='f3179e4d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TracePoint' size-in-bits='320' is-struct='yes' visibility='default' id='178148a7'>
        <member-type access='public'>
          <enum-decl name='Kind' id='cb5a7984'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='entry' value='0'/>
            <enumerator name='loop' value='1'/>
            <enumerator name='exit' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='kind' type-id='cb5a7984' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='node' type-id='2fafc78e' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TracedRun' size-in-bits='256' is-struct='yes' visibility='default' id='ad8e1c5e'>
        <member-type access='public'>
          <class-decl name='Visit' size-in-bits='320' is-struct='yes' visibility='default' id='7fc5ea49'>
            <data-member access='public' layout-offset-in-bits='0'>
              <var-decl name='point' type-id='7a51dc7f' visibility='default'/>
            </data-member>
            <data-member access='public' layout-offset-in-bits='64'>
              <var-decl name='call' type-id='7a51dc7f' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='outcome' type-id='3ff4e7cd' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TracedValue' size-in-bits='384' is-struct='yes' visibility='default' id='29bfa75e'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='number' type-id='a0eb0f09' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='256'>
          <var-decl name='is_whole' type-id='c894953d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='TracedVariable' size-in-bits='1152' is-struct='yes' visibility='default' id='65638b39'>
        <member-type access='public'>
          <enum-decl name='Root' id='fca2ac60'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='variable' value='0'/>
            <enumerator name='result' value='1'/>
            <enumerator name='call_count' value='2'/>
          </enum-decl>
        </member-type>
        <data-member access='public' layout-offset-in-bits='512'>
          <var-decl name='type' type-id='f98f9d9f' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='520'>
          <var-decl name='is_sequence' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='768'>
          <var-decl name='is_c' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='776'>
          <var-decl name='varies_in_type' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='784'>
          <var-decl name='root' type-id='fca2ac60' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Variants' size-in-bits='256' is-struct='yes' visibility='default' id='1c8edba0'>
        <data-member access='public' layout-offset-in-bits='192'>
          <var-decl name='choices' type-id='7a51dc7f' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='VerifyReport' size-in-bits='2176' is-struct='yes' visibility='default' id='d1b58555'>
        <member-type access='public'>
          <enum-decl name='Status' id='3c0825aa'>
            <underlying-type type-id='4aba8549'/>
            <enumerator name='holds' value='0'/>
            <enumerator name='violated' value='1'/>
            <enumerator name='unknown' value='2'/>
          </enum-decl>
        </member-type>
        <member-type access='public'>
          <class-decl name='Step' size-in-bits='576' is-struct='yes' visibility='default' id='e7bd10ef'>
            <data-member access='public' layout-offset-in-bits='256'>
              <var-decl name='line' type-id='7a51dc7f' visibility='default'/>
            </data-member>
          </class-decl>
        </member-type>
        <member-type access='public'>
          <class-decl name='Value' size-in-bits='512' is-struct='yes' visibility='default' id='ad0aec2a'/>
        </member-type>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='status' type-id='3c0825aa' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='320'>
          <var-decl name='complete' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1536'>
          <var-decl name='needs_sanitizers' type-id='c894953d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='1600'>
          <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Weave' size-in-bits='1088' is-struct='yes' visibility='default' id='6b20145c'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='file' type-id='8ad14941' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='64'>
          <var-decl name='range' type-id='f3179e4d' visibility='default'/>
        </data-member>
        <data-member access='public' layout-offset-in-bits='704'>
          <var-decl name='inner' type-id='f3179e4d' visibility='default'/>
        </data-member>
      </class-decl>
      <class-decl name='Wrapping' size-in-bits='576' is-struct='yes' visibility='default' id='3547622e'>
        <data-member access='public' layout-offset-in-bits='0'>
          <var-decl name='node' type-id='2fafc78e' visibility='default'/>
        </data-member>
      </class-decl>
      <namespace-decl name='detail'>
        <class-decl name='Handle&lt;aprkit::detail::FileRecord&gt;' size-in-bits='64' visibility='default' id='d2e79728'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='44996ba9' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='Handle&lt;aprkit::detail::FunctionRecord&gt;' size-in-bits='64' visibility='default' id='1473014e'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='1d0cc863' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='Handle&lt;aprkit::detail::NodeRecord&gt;' size-in-bits='64' visibility='default' id='563ec98a'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='06ed739b' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='Handle&lt;aprkit::detail::ProgramRecord&gt;' size-in-bits='64' visibility='default' id='dace0858'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='dab3492f' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='Handle&lt;aprkit::detail::SymbolRecord&gt;' size-in-bits='64' visibility='default' id='aa60297e'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='eb75e3ef' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='Handle&lt;aprkit::detail::TestRecord&gt;' size-in-bits='64' visibility='default' id='4c6503ba'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='a7d0c09f' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='Handle&lt;aprkit::detail::TypeRecord&gt;' size-in-bits='64' visibility='default' id='df3f141a'>
          <data-member access='private' layout-offset-in-bits='0'>
            <var-decl name='record_' type-id='c6d3c77f' visibility='default'/>
          </data-member>
        </class-decl>
        <class-decl name='CachingEvaluator' visibility='default' is-declaration-only='yes' id='9b13d659'/>
        <class-decl name='DifferentialRunner' visibility='default' is-declaration-only='yes' id='b00e9e14'/>
        <class-decl name='ComponentRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='9916cfdb'/>
        <class-decl name='ContextState' is-struct='yes' visibility='default' is-declaration-only='yes' id='cb6dd0af'/>
        <class-decl name='FileRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='b4d91b24'/>
        <class-decl name='FunctionRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='b5321ba2'/>
        <class-decl name='NodeRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='28f666f2'/>
        <class-decl name='ProgramRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='40242f4c'/>
        <class-decl name='RegistryRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='1b3c0fe1'/>
        <class-decl name='SetUpState' is-struct='yes' visibility='default' is-declaration-only='yes' id='10e32369'/>
        <class-decl name='SymbolRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='60a255f2'/>
        <class-decl name='TermsRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='f7aa3173'/>
        <class-decl name='TestRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='80f1ec4e'/>
        <class-decl name='TypeRecord' is-struct='yes' visibility='default' is-declaration-only='yes' id='bb4e49aa'/>
      </namespace-decl>
    </namespace-decl>
    <function-type size-in-bits='64' id='96ee24a5'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='ee076206'>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='33a2e486'>
      <parameter type-id='c6fe3885'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
