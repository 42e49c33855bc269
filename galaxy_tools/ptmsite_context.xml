<tool id="ptmsite_context" name="ptmsite context features" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>what the whole protein says about a site</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_3937"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
@LINK_WHOLE_PROTEINS@
#if $model
    ln -s '$model' model.npz &&
#end if
@PTMSITE@-context table.tsv
@WHOLE_PROTEINS@
#if $model
    --model model.npz
#end if
$assume_secreted
-o features.tsv &&
@NAME_COLUMNS@ features.tsv
    ]]></command>
    <inputs>
        <expand macro="table" label="Windows" help="From 'ptmsite windows'."/>
        <expand macro="fasta" help="The proteins that the windows were cut from."/>
        <expand macro="background" help="If the windows were cut with background proteins, give those too."/>
        <param argument="--model" type="data" format="npz" optional="true" label="Model" help="Give a context model to compute the features exactly as it was trained on them."/>
        <expand macro="assume_secreted"/>
    </inputs>
    <outputs>
        <data name="features" format="tabular" from_work_dir="features.tsv"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="table" value="windows.tsv" ftype="tabular"/>
            <param name="fasta" value="training.fasta"/>
            <param name="assume_secreted" value="true"/>
            <output name="features" ftype="tabular">
                <assert_contents>
                    <has_text text="secretion"/>
                    <has_text_matching expression="\nT00001\t.*(\t-?\d[\d.e+-]*){5}\n"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Adds to each window what only its whole protein can tell, such as whether the protein is likely to enter the secretory
pathway, and whether the site lies in a collagen Gly-X-Y repeat. The default method, context, decides from these
features.

**Output**

The window table with the features as further columns. *ptmsite train*, *validate* and *classify* take it without needing
the sequences again.
    ]]></help>
    <expand macro="citations"/>
</tool>
