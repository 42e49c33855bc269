<tool id="ptmsite_report" name="ptmsite report" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>draws predicted sites on one web page</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_0337"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
#if $fasta
    ln -s '$fasta' proteins.fasta &&
#end if
#if $summary
    ln -s '$summary' summary.json &&
#end if
@PTMSITE@-report table.tsv
#if $fasta
    --fasta proteins.fasta
#end if
#if $summary
    --summary summary.json
#end if
#if $title
    --title="\$(cat '$title_file')"
#end if
#if $multiqc
    --multiqc ptmsite_mqc.json
#end if
-o report.html
    ]]></command>
    <configfiles>
        <configfile name="title_file">#if $title#${title}#end if#</configfile>
    </configfiles>
    <inputs>
        <expand macro="table" label="Predicted sites" help="From 'ptmsite predict', 'classify' or 'validate'."/>
        <expand macro="fasta" optional="true" help="The proteins that the sites lie in. Only a table of bare peptides needs none."/>
        <param argument="--summary" type="data" format="json" optional="true" label="Summary of the run" help="From the job that made the table. It adds the thresholds, and the calls that chance would give."/>
        <param argument="--title" type="text" optional="true" label="Title">
            <!-- The text is written to a file, and is never part of the command. -->
            <sanitizer sanitize="false"/>
        </param>
        <param argument="--multiqc" type="boolean" label="Also write a summary for MultiQC"/>
    </inputs>
    <outputs>
        <data name="multiqc_summary" format="json" from_work_dir="ptmsite_mqc.json" label="${tool.name} on ${on_string}: MultiQC summary">
            <filter>multiqc</filter>
        </data>
        <data name="report" format="html" from_work_dir="report.html"/>
    </outputs>
    <tests>
        <test expect_num_outputs="2">
            <param name="table" value="predictions.tsv" ftype="tabular"/>
            <param name="fasta" value="training.fasta"/>
            <param name="title" value="-Ann's &quot;best&quot; $(echo run) #1"/>
            <param name="multiqc" value="true"/>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="$(echo run) #1"/>
                    <has_text text="T00001"/>
                    <has_text text="ROC"/>
                </assert_contents>
            </output>
            <output name="multiqc_summary" ftype="json">
                <assert_contents>
                    <has_text text="hydroxyproline"/>
                </assert_contents>
            </output>
            <assert_command>
                <not_has_text text="best"/>
            </assert_command>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Makes one web page from a table of predictions: a summary for each modification, a map and the marked sequence of each
protein with sites, a table that you can sort and search, and a logo of the sites' surroundings. For predictions with
known labels it adds ROC and precision-recall curves and the confusion matrix.

If Galaxy shows the report as plain text, download it, unzip it and open it in your browser, or ask your administrator to put this
tool on Galaxy's HTML allowlist.
    ]]></help>
    <expand macro="citations"/>
</tool>
