<tool id="ptmsite_classify" name="ptmsite classify" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>windows as modified or not</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_0417"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
@LINK_WHOLE_PROTEINS@
#if $predictor.kind == 'own'
    ln -s '$predictor.model' model.npz &&
#end if
@PTMSITE@-classify table.tsv
#if $predictor.kind == 'own'
    --model model.npz
#else
    --ptm $predictor.ptm
    --method $predictor.method
#end if
@WHOLE_PROTEINS@
@MAX_FPR@
$assume_secreted
$calls_only
--summary summary.json
-o predictions.tsv &&
@NAME_COLUMNS@ predictions.tsv
    ]]></command>
    <inputs>
        <expand macro="table" label="Windows or features" help="From 'ptmsite windows', or from a feature tool after it."/>
        <conditional name="predictor">
            <param name="kind" type="select" label="Classify with">
                <option value="built_in" selected="true">A model that comes with ptmsite</option>
                <option value="own">My own model, from 'ptmsite train'</option>
            </param>
            <when value="built_in">
                <expand macro="one_ptm"/>
                <expand macro="method"/>
            </when>
            <when value="own">
                <param argument="--model" type="data" format="npz" label="Model"/>
            </when>
        </conditional>
        <expand macro="whole_proteins"/>
        <expand macro="max_fpr" help="It needs a model trained with background proteins, such as those of the method context. Leave it empty for the model's own threshold."/>
        <expand macro="assume_secreted"/>
        <param argument="--calls-only" type="boolean" truevalue="--calls-only" falsevalue="" label="List only the predicted sites" help="Leave this off if the result goes to 'ptmsite metrics'."/>
    </inputs>
    <outputs>
        <data name="summary" format="json" from_work_dir="summary.json" label="${tool.name} on ${on_string}: summary"/>
        <data name="predictions" format="tabular" from_work_dir="predictions.tsv" label="${tool.name} on ${on_string}: predictions"/>
    </outputs>
    <tests>
        <test expect_num_outputs="2">
            <param name="table" value="windows.tsv" ftype="tabular"/>
            <param name="fasta" value="training.fasta"/>
            <param name="max_fpr" value="0.01"/>
            <param name="assume_secreted" value="true"/>
            <param name="calls_only" value="true"/>
            <output name="predictions" ftype="tabular">
                <assert_contents>
                    <has_text_matching expression="\t1\t[A-Z-]{18}G[A-Z]PG[A-Z-]{19}\tcontext-" min="10"/>
                    <has_text_matching expression="\t0\t[A-Z-]{41}\t" negate="true"/>
                </assert_contents>
            </output>
            <output name="summary" ftype="json">
                <assert_contents>
                    <has_json_property_with_text property="method" text="context"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Scores each window with a model, and calls it modified or not. This is the last step of a step-by-step analysis;
*ptmsite predict* gives the same scores straight from a FASTA file.

**Outputs**

A summary that counts candidates and calls, for *ptmsite report*, and a table with the columns below. Labelled windows
keep their label, so that *ptmsite metrics* can score an independent test set.

@PREDICTION_COLUMNS@
    ]]></help>
    <expand macro="citations"/>
</tool>
