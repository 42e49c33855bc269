<tool id="ptmsite_dedupe" name="ptmsite dedupe" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>removes near-identical windows</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_0290"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
@PTMSITE@-dedupe table.tsv
--identity $identity
#if str($flank)
    --flank $flank
#end if
-o windows.tsv &&
@NAME_COLUMNS@ windows.tsv
    ]]></command>
    <inputs>
        <expand macro="table" label="Windows" help="From 'ptmsite windows'."/>
        <param argument="--identity" type="float" min="0" max="1" value="0.8" label="Identity at which a window is dropped" help="iHyd-PseAAC used 0.8, and 0.4 for its stricter set.">
            <expand macro="above_zero"/>
        </param>
        <param argument="--flank" type="integer" min="1" optional="true" label="Residues to compare on each side" help="6 compares iHyd-PseAAC's 13 residues. Leave it empty to compare whole windows."/>
    </inputs>
    <outputs>
        <data name="windows" format="tabular" from_work_dir="windows.tsv"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="table" value="similar_windows.tsv" ftype="tabular"/>
            <param name="identity" value="0.7"/>
            <param name="flank" value="3"/>
            <output name="windows" ftype="tabular">
                <metadata name="column_names" value="window,label,note"/>
                <assert_contents>
                    <has_text text="kept" n="3"/>
                    <not_has_text text="dropped"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Goes through the windows in order, and drops each one that is too similar to one already kept with the same label.
Windows are compared position by position, without gaps. This is the redundancy filter of iHyd-PseAAC.

Use it to reproduce that paper. To judge a model, it is better to keep every window and to choose grouped validation in
*ptmsite validate*, since this filter removes test cases too.

**Output**

The rows that were kept, with all their columns.
    ]]></help>
    <expand macro="citations"/>
</tool>
