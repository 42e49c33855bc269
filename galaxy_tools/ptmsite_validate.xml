<tool id="ptmsite_validate" name="ptmsite validate" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>a method on sites that it has not seen</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_2428"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
@LINK_WHOLE_PROTEINS@
@PTMSITE@-validate table.tsv
@LEARNING_OPTIONS@
--scheme $validation.scheme
#if $validation.scheme in ('grouped', 'kfold')
    --folds $validation.folds
#end if
-o predictions.tsv &&
@NAME_COLUMNS@ predictions.tsv
    ]]></command>
    <inputs>
        <expand macro="learning_inputs"/>
        <conditional name="validation">
            <param argument="--scheme" type="select" label="Validation scheme">
                <option value="grouped" selected="true">Grouped folds: keep each protein family together (recommended)</option>
                <option value="kfold">Random folds</option>
                <option value="jackknife">Jackknife: leave out one window at a time</option>
                <option value="self">Self-consistency: test on the training set</option>
            </param>
            <when value="grouped">
                <expand macro="folds"/>
            </when>
            <when value="kfold">
                <expand macro="folds"/>
            </when>
            <when value="jackknife"/>
            <when value="self"/>
        </conditional>
    </inputs>
    <outputs>
        <data name="predictions" format="tabular" from_work_dir="predictions.tsv"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="table" value="windows.tsv" ftype="tabular"/>
            <param name="method" value="psdp"/>
            <param name="seed" value="7"/>
            <conditional name="validation">
                <param name="scheme" value="kfold"/>
                <param name="folds" value="3"/>
            </conditional>
            <output name="predictions" ftype="tabular">
                <assert_contents>
                    <has_text text="label"/>
                    <has_text_matching expression="\t1\t[A-Z-]{18}G[A-Z]PG[A-Z-]{19}\tpsdp-" min="10"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Trains a method on part of your labelled windows and predicts the rest, until each window has been predicted by a model
that never saw it. Give the result to *ptmsite metrics* for accuracy figures, or to *ptmsite report* for curves.

**Schemes**

Grouped folds
  Related proteins stay in one fold. This is the best guide to how a model will do on new proteins.
Random folds
  As in iSulfoTyr-PseAAC. Similar windows fall on both sides, so the figures are optimistic.
Jackknife
  As in both papers, and as optimistic. Quick for psdp; the other methods train once for every window.
Self-consistency
  Tests on the training windows themselves, and shows only that the model can fit them.

For an independent test set, use *ptmsite train*, and then *ptmsite classify* on labelled windows.

**Output**

One row a window, with its known label beside these columns:

@PREDICTION_COLUMNS@
    ]]></help>
    <expand macro="citations"/>
</tool>
