<tool id="ptmsite_metrics" name="ptmsite metrics" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>of predictions against known labels</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_2238"/>
    <command detect_errors="exit_code"><![CDATA[
#for $number, $table in enumerate($predictions, 1)
    ln -s '$table' predictions_${number}.tsv &&
#end for
@PTMSITE@-metrics
#for $number, $table in enumerate($predictions, 1)
    predictions_${number}.tsv
#end for
--format $format
-o metrics.$format
#if $format == 'tsv'
    && @NAME_COLUMNS@ metrics.tsv
#end if
    ]]></command>
    <inputs>
        <param name="predictions" type="data" format="@TABLE@" multiple="true" label="Labelled predictions" help="From 'ptmsite validate', or from 'ptmsite classify' on labelled windows. Choose several to compare them."/>
        <param argument="--format" type="select" label="Output format">
            <option value="tsv" selected="true">Table, with a row for each modification and model</option>
            <option value="json">JSON</option>
        </param>
    </inputs>
    <outputs>
        <data name="metrics" format="tabular" from_work_dir="metrics.tsv">
            <filter>format == 'tsv'</filter>
        </data>
        <data name="metrics_json" format="json" from_work_dir="metrics.json" label="${tool.name} on ${on_string}: JSON">
            <filter>format == 'json'</filter>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="predictions" value="predictions.tsv" ftype="tabular"/>
            <param name="format" value="json"/>
            <output name="metrics_json" ftype="json">
                <assert_contents>
                    <has_json_property_with_value property="tp" value="3"/>
                    <has_json_property_with_value property="fp" value="2"/>
                    <has_json_property_with_value property="sn" value="0.75"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Compares calls with known labels, for each modification and model apart.

- **tp**, **fp**, **tn**, **fn**: counts of true and false positives, and of true and false negatives
- **sn**: sensitivity, the share of modified sites that were called
- **sp**: specificity, the share of unmodified sites that were not called
- **acc**: accuracy, the share of all answers that were right
- **mcc**: Matthews correlation; 1 is perfect, 0 is no better than chance
- **auroc**: the area under the ROC curve; 1 is perfect, 0.5 is no better than chance
- **average_precision**: the area under the precision-recall curve; chance gives the share of modified sites

Modified sites are rare, so accuracy is high even for a model that calls none. Go by mcc and average_precision.
    ]]></help>
    <expand macro="citations"/>
</tool>
