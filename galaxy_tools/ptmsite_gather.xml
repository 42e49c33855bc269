<tool id="ptmsite_gather" name="ptmsite gather" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>the tables of chunks into one</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_3436"/>
    <command detect_errors="exit_code"><![CDATA[
#for $number, $table in enumerate($tables, 1)
    ln -s '$table' table_${number}.tsv &&
#end for
@PTMSITE@-gather
#for $number, $table in enumerate($tables, 1)
    table_${number}.tsv
#end for
#if $summaries
    --summaries #for $part in $summaries# '$part' #end for#
    --summary summary.json
#end if
-o sites.tsv &&
@NAME_COLUMNS@ sites.tsv
    ]]></command>
    <inputs>
        <param name="tables" type="data" format="tabular" multiple="true" label="Tables of sites" help="Usually the collection from 'ptmsite predict' on the chunks of 'ptmsite split'."/>
        <param argument="--summaries" type="data" format="json" multiple="true" optional="true" label="Their summaries" help="They are added up, for 'ptmsite report'."/>
    </inputs>
    <outputs>
        <data name="summary" format="json" from_work_dir="summary.json" label="${tool.name} on ${on_string}: summary">
            <filter>summaries</filter>
        </data>
        <data name="sites" format="tabular" from_work_dir="sites.tsv" label="${tool.name} on ${on_string}: sites"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="tables" value="predictions.tsv,more_predictions.tsv" ftype="tabular"/>
            <output name="sites" ftype="tabular">
                <assert_contents>
                    <has_text text="position" n="1"/>
                    <has_text_matching expression="(?s)T00001.*T00002"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Joins tables of sites in the order given, under one header, and adds up their summaries. After *ptmsite split* and
*ptmsite predict*, the table is the same as if the whole FASTA file had been predicted in one job.
    ]]></help>
    <expand macro="citations"/>
</tool>
