<abi-corpus version='2.1' soname='libaprkit.so.2'>
  <elf-function-symbols>
    <elf-symbol name='_ZN6aprkit10child_withENS_4NodeENS_4RoleE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit10is_elementENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit10is_logicalENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit10is_writtenENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit10makes_callENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit10save_testsESt4spanIKNS_5PatchELm18446744073709551615EES0_IKNS_7ExampleELm18446744073709551615EERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit10sources_ofB5cxx11ERKNS_8Question6OptionE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11InputDriverD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11InputDriverD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit11InputDriverD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11InputDriverD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11TestAdapterD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11TestAdapterD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit11TestAdapterD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11TestAdapterD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit11surely_usesENS_4NodeENS_6SymbolE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration10by_defaultEi' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration11time_weightEd' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration16makes_own_inputsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration18briefly_by_defaultEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration19needs_specificationEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration20by_default_in_assessEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration4flagENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEbS6_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration4realENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEdddS6_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration4textENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_S6_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration6choiceENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt6vectorIS6_SaIS6_EES6_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12Registration7integerENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEElllS6_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12entry_inputsERKNS_7ContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12is_discardedENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12repair_batchERKNS_8RegistryERKNS_7RequestESt4spanIKNSt10filesystem7__cxx114pathELm18446744073709551615EERKNS_11TaskOptionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit12unified_diffB5cxx11ERKSt6vectorINS_4EditESaIS1_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13SectionWriterD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13SectionWriterD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit13SectionWriterD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13SectionWriterD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13compile_errorB5cxx11ERKNS_7ContextERKSt6vectorINS_4EditESaIS4_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13is_arithmeticENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13is_comparisonENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13is_set_beforeENS_6SymbolENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13precedence_ofESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit13replace_bytesENS_10SourceFileENS_9ByteRangeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14FaultLocalizerD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14FaultLocalizerD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit14FaultLocalizerD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14FaultLocalizerD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14constant_valueENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14parse_durationESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14replay_commandB5cxx11ERKNS_5InputE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit14run_executableERKNS_7ContextERKSt6vectorINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESaIS9_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit15is_shallow_jsonESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit15own_expressionsENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit16check_componentsERKNS_8RegistryERKNS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit16has_side_effectsENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit16must_be_constantENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit16repair_in_shardsERKNS_8RegistryERKNS_7RequestEmRKNS_11TaskOptionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit16save_differencesESt4spanIKNS_5PatchELm18446744073709551615EERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuild3runESt4spanIKNS0_6LaunchELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuild5buildERKNS0_4PlanE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildC1ERKNS_7ContextERKSt6vectorINS_4EditESaIS5_EE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit17InstrumentedBuildC2ERKNS_7ContextERKSt6vectorINS_4EditESaIS5_EE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit17InstrumentedBuildC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildC2ERKNS_7ContextERKSt6vectorINS_4EditESaIS5_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit17InstrumentedBuildD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17InstrumentedBuildaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit17format_specifiersESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit18replace_expressionENS_4NodeERKNS_6PhraseE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit19without_parenthesesENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4Edit12insert_afterENS_4NodeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4Edit13insert_beforeENS_4NodeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4Edit6removeENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4Edit6spliceENS_10SourceFileENS_9ByteRangeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4Edit7replaceENS_4NodeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4EditC1ENS0_4KindENS_4NodeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit4EditC2ENS0_4KindENS_4NodeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4EditC1ENS_10SourceFileENS_9ByteRangeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit4EditC2ENS_10SourceFileENS_9ByteRangeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4EditC2ENS0_4KindENS_4NodeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4EditC2ENS_10SourceFileENS_9ByteRangeENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4atomENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit4joinERKNS_6PhraseESt17basic_string_viewIcSt11char_traitsIcEES2_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5StyleC1ENS_10SourceFileESt4spanIKNS_6LexemeELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5StyleC2ENS_10SourceFileESt4spanIKNS_6LexemeELm18446744073709551615EE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5StyleC2ENS_10SourceFileESt4spanIKNS_6LexemeELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms11conditionalENS_4TermES1_S1_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms4copyENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms5unaryESt17basic_string_viewIcSt11char_traitsIcEENS_4TermE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms6binaryENS_4TermESt17basic_string_viewIcSt11char_traitsIcEES1_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms6memberENS_4NodeESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms7integerEl' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Terms8variableENS_6SymbolE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsC1ENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsC2ENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5TermsC1ENS_4NodeE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5TermsC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5TermsD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TermsaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Trace10constraintB5cxx11Em' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Trace12state_symbolB5cxx11Emm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Trace12value_symbolB5cxx11Em' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Trace3fitEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5Trace4turnEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceC1ESt10unique_ptrINS_6detail8concolic4PathESt14default_deleteIS4_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5TraceC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceC2ESt10unique_ptrINS_6detail8concolic4PathESt14default_deleteIS4_EE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5TraceC1ESt10unique_ptrINS_6detail8concolic4PathESt14default_deleteIS4_EE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit5TraceD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5TraceaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5applyERKNS_5PatchERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit5sliceERKNS_7ContextERKNS_8VariantsENS_4TestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6OracleD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6OracleD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6OracleD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6OracleD1Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6Solver5solveESt17basic_string_viewIcSt11char_traitsIcEENSt6chrono8durationIdSt5ratioILl1ELl1EEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6Solver8converseB5cxx11ESt17basic_string_viewIcSt11char_traitsIcEENSt6chrono8durationIdSt5ratioILl1ELl1EEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolverC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolverC1ERKNS_7ContextE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6SolverC2ERKNS_7ContextE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolverC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6SolverC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolverC2ERKNS_7ContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolverD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6SolverD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolverD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SolveraSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceC1ERKNS_7ContextERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt3mapIS9_S9_St4lessIS9_ESaISt4pairISA_S9_EEE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6SourceC2ERKNS_7ContextERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt3mapIS9_S9_St4lessIS9_ESaISt4pairISA_S9_EEE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6SourceC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceC2ERKNS_7ContextERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt3mapIS9_S9_St4lessIS9_ESaISt4pairISA_S9_EEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6SourceD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6SourceaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6Tracer3runESt4spanIKNS_4TestELm18446744073709551615EERKNS0_7OptionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6Tracer3runESt4spanIKNS_5InputELm18446744073709551615EERKNS0_7OptionsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TracerC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TracerC1ERKNS_7ContextERKSt8functionIFbNS_8FunctionEEERKSt6vectorINS_4EditESaISB_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TracerC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6TracerC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TracerC2ERKNS_7ContextERKSt8functionIFbNS_8FunctionEEERKSt6vectorINS_4EditESaISB_EE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6TracerC1ERKNS_7ContextERKSt8functionIFbNS_8FunctionEEERKSt6vectorINS_4EditESaISB_EE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TracerD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit6TracerD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TracerD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6TraceraSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6assessERKNS_8RegistryERKNS_7RequestESt4spanIKNS_9NamedDiffELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6repairERKNS_8RegistryERKNS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit6verifyERKNS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7Fixture4rankERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7Fixture5judgeERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEERKSt6vectorINS_4EditESaISA_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7Fixture6searchERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7Fixture7programEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit7FixtureC2EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureC1ERKNS_8RegistryENS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit7FixtureC2ERKNS_8RegistryENS_7RequestE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureC1ERKNS_8RegistryESt17basic_string_viewIcSt11char_traitsIcEERKSt6vectorINS_7ExampleESaIS9_EESt3mapINSt7__cxx1112basic_stringIcS6_SaIcEEESI_St4lessISI_ESaISt4pairIKSI_SI_EEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureC2ERKNS_8RegistryENS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureC2ERKNS_8RegistryESt17basic_string_viewIcSt11char_traitsIcEERKSt6vectorINS_7ExampleESaIS9_EESt3mapINSt7__cxx1112basic_stringIcS6_SaIcEEESI_St4lessISI_ESaISt4pairIKSI_SI_EEE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit7FixtureC1ERKNS_8RegistryESt17basic_string_viewIcSt11char_traitsIcEERKSt6vectorINS_7ExampleESaIS9_EESt3mapINSt7__cxx1112basic_stringIcS6_SaIcEEESI_St4lessISI_ESaISt4pairIKSI_SI_EEE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit7FixtureD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7FixtureaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7analyzeERKNS_8RegistryESt17basic_string_viewIcSt11char_traitsIcEERKNS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7as_utf8B5cxx11ESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7excerptB5cxx11ERKNS_5InputE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7excerptERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7is_jumpENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7is_loopENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7is_stepENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7siblingENS_4NodeEi' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_htmlERKNS_8RegistryESt17basic_string_viewIcSt11char_traitsIcEERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_htmlESt17basic_string_viewIcSt11char_traitsIcEERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKNS_12AssessReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKNS_12RepairReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKNS_12VerifyReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKNS_14AnalysisReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKNS_14LocalizeReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKSt6vectorINS_13ComponentInfoESaIS1_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7to_jsonB5cxx11ERKSt6vectorINS_9DiagnosisESaIS1_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit7versionEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8AnalysisD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8AnalysisD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8AnalysisD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8AnalysisD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Concolic3runERKNS_11AngelicPlanENS_4TestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Concolic6passesERKNS_11AngelicPlanENS_4TestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Concolic7prepareESt4spanIKSt6vectorINS_4EditESaIS3_EELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicC1ERKNS_7ContextE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8ConcolicC2ERKNS_7ContextE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8ConcolicC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicC2ERKNS_7ContextE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8ConcolicD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8ConcolicaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Encoding5checkESt4spanIKSt8optionalIlELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Encoding9to_smtlibB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingC1ERKNS_7ContextERKNS_8VariantsE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8EncodingC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingC2ERKNS_7ContextERKNS_8VariantsE' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8EncodingC1ERKNS_7ContextERKNS_8VariantsE' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8EncodingD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8EncodingaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Fragment4fromENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry10add_driverENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_11InputDriverESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry10add_oracleENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_6OracleESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry12add_analysisENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_8AnalysisESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry12add_repairerENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_8RepairerESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry13add_localizerENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_14FaultLocalizerESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry16add_test_adapterENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_11TestAdapterESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry18add_section_writerENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEES6_St8functionIFSt10unique_ptrINS_13SectionWriterESt14default_deleteIS9_EEvEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry22with_installed_pluginsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8Registry4loadERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryC1EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryC1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8RegistryC2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryC2EOS0_' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8RegistryC1EOS0_' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryC2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8RegistryD2Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RegistryaSEOS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RepairerD0Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RepairerD1Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8RepairerD2Ev' type='func-type' binding='global-binding' visibility='default-visibility' alias='_ZN6aprkit8RepairerD1Ev' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8diagnoseERKNS_8RegistryE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8discoverERKNSt10filesystem7__cxx114pathERKSt6vectorINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESaISB_EERKNS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8localizeERKNS_8RegistryERKNS_7RequestE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8run_taskERKNSt10filesystem7__cxx114pathERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESC_RKSt10stop_token' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit8to_sarifESt17basic_string_viewIcSt11char_traitsIcEERKNSt10filesystem7__cxx114pathE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9is_numberENS_4TypeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9is_testedENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9phrase_ofENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9summarizeB5cxx11ERKNS_12AssessReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9summarizeB5cxx11ERKNS_12RepairReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9summarizeB5cxx11ERKNS_12VerifyReportE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_12VerifyReport6StatusE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_13ComponentKindE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_6DefectE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_7FindingE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_7VerdictE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_9Diagnosis5StateE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZN6aprkit9to_stringENS_9EndReasonE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit10SourceFile4pathB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit10SourceFile4textEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit10SourceFile7lexemesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit10SourceFile7line_atEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit11AngelicSite4callESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit11TestAdapter7outcomeEmiSt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit12SetUpContext10built_copyB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit12SetUpContext12option_valueB5cxx11ESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit12SetUpContext3logENS_8LogLevelESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit12SetUpContext9output_ofB5cxx11ERKNS_10InvocationE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext10dead_sitesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext10likelihoodEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext12patched_textB5cxx11ENS_10SourceFileE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext13token_changesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext14covering_testsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext16behaviour_changeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext4diffB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext5editsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext6testerEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13OracleContext8is_briefEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext10refusal_ofERKSt6vectorINS_4EditESaIS2_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext11run_commandERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt17basic_string_viewIcS4_E' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext11wants_patchEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext12wants_rivalsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext13save_artefactESt17basic_string_viewIcSt11char_traitsIcEES4_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext6submitERKSt6vectorINS_4EditESaIS2_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext6submitESt4spanIKNS_5OfferELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext7reserveERKNS_5OfferE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext8suspectsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext9evaluatorEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext9max_editsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext9read_diffESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit13RepairContext9take_turnEd' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit15AnalysisContext5filesB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit15AnalysisContext9evaluatorEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit15LocalizeContext14passing_slicesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit15LocalizeContext17critical_branchesESt4spanIKNS_6BranchELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit15LocalizeContext8failuresEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit17InstrumentedBuild9functionsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester10is_typicalERKNS_5InputE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester10reductionsERKNS_5InputE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester10variationsERKNS_5InputEm' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester14has_sanitizersEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester14keeps_relationEmSt4spanIKNS_3RunELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester3runERKSt6vectorINS_4EditESaIS2_EESt4spanIKNS_5InputELm18446744073709551615EENS_6ChecksE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester5agreeERKNS_3RunES3_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester7samplesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit18DifferentialTester9behaviourERKSt6vectorINS_4EditESaIS2_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node12is_statementEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node14operator_rangeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node15unindented_textB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node15visible_symbolsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node16declared_symbolsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4fileEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4kindEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4lineEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4nameB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4roleEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4textEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node4typeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node5rangeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node6lookupERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node6parentEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node6symbolEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node7is_siteEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node7subtreeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node8childrenEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node8constantEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node8containsES0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node8functionEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Node8spellingEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test15expected_outputEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test4nameB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test5indexEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test5inputEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test6outputEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test7outcomeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test8durationEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Test8executesENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Type11is_volatileEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Type4kindEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Type4nameB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Type6scalarEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Type7elementEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit4Type7membersEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Style6binaryERKNS_6PhraseESt17basic_string_viewIcSt11char_traitsIcEES3_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Style6spacedB5cxx11ESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Style7guardedB5cxx11ESt17basic_string_viewIcSt11char_traitsIcEES4_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Terms4typeENS_4TermE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Terms6phraseENS_4TermERKSt8functionIFNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESt17basic_string_viewIcS6_EEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Terms8constantENS_4TermE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace11evaluationsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace11is_completeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace13was_undefinedEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace19evaluations_in_timeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace7outcomeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace8branchesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit5Trace9agreementEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Source7programEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol11declarationEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol11has_cleanupEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol11initializerEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol22missing_initializer_atEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol4kindEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol4nameB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol4typeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Symbol9is_staticEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Tracer6pointsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit6Tracer7programEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context11should_stopEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context12option_valueB5cxx11ESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context12set_activityESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context3logENS_8LogLevelESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context4seedEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context5testsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context7programEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context8may_editENS_10SourceFileENS_9ByteRangeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context9functionsESt17basic_string_viewIcSt11char_traitsIcEE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Context9time_leftEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Program5filesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Program5sitesEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit7Program9functionsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Encoding8obstacleB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Fragment13outer_symbolsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Fragment20shares_variable_withERKS0_' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Fragment4fitsENS_4NodeE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Fragment4nodeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Fragment4textB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Function10parametersEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Function11result_typeEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Function4bodyEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Function4nameB5cxx11Ev' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit8Registry10componentsEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator10woven_sizeERKSt6vectorINS_4EditESaIS2_EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator14build_durationEv' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator4siftESt4spanIKNS_4HoleELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator6screenESt4spanIKSt6vectorINS_4EditESaIS3_EELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator7measureESt4spanIKSt6vectorINS_4EditESaIS3_EELm18446744073709551615EES1_IKNS_4TestELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator7observeESt4spanIKNS_4HoleELm18446744073709551615EES1_IKNS_4TestELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZNK6aprkit9Evaluator7prepareESt4spanIKSt6vectorINS_4EditESaIS3_EELm18446744073709551615EE' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <elf-variable-symbols>
    <elf-symbol name='_ZTIN6aprkit11InputDriverE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit11TestAdapterE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit13SectionWriterE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit14FaultLocalizerE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit5ErrorE' size='24' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit6OracleE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit8AnalysisE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTIN6aprkit8RepairerE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit11InputDriverE' size='23' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit11TestAdapterE' size='23' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit13SectionWriterE' size='25' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit14FaultLocalizerE' size='26' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit5ErrorE' size='16' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit6OracleE' size='17' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit8AnalysisE' size='19' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTSN6aprkit8RepairerE' size='19' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit11InputDriverE' size='48' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit11TestAdapterE' size='48' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit13SectionWriterE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit14FaultLocalizerE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit5ErrorE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit6OracleE' size='48' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit8AnalysisE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='_ZTVN6aprkit8RepairerE' size='40' type='object-type' binding='weak-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
</abi-corpus>
