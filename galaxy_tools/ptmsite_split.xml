<tool id="ptmsite_split" name="ptmsite split" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>a very large FASTA file into chunks</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_3359"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$fasta' proteins.fasta &&
@PTMSITE@-split proteins.fasta --residues $residues --outdir chunks
    ]]></command>
    <inputs>
        <expand macro="fasta"/>
        <param argument="--residues" type="integer" min="1" value="50000000" label="Residues in a chunk" help="A protein is never cut in two."/>
    </inputs>
    <outputs>
        <collection name="chunks" type="list" label="${tool.name} on ${on_string}">
            <discover_datasets pattern="(?P&lt;designation&gt;chunk_\d+)\.fasta" directory="chunks" format="fasta"/>
        </collection>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="fasta" value="training.fasta"/>
            <param name="residues" value="1000"/>
            <output_collection name="chunks" type="list" count="2">
                <element name="chunk_00001" ftype="fasta">
                    <assert_contents>
                        <has_text text="T00001"/>
                        <not_has_text text="T00012"/>
                    </assert_contents>
                </element>
                <element name="chunk_00002" ftype="fasta">
                    <assert_contents>
                        <has_text text="T00012"/>
                    </assert_contents>
                </element>
            </output_collection>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Checks a FASTA file and its protein names, and divides it into a collection of smaller ones. Run *ptmsite predict* on the
collection, so that Galaxy works on the chunks side by side, and join the tables with *ptmsite gather*.

This is only worth doing for many proteomes at once. A single proteome is quicker as one job.
    ]]></help>
    <expand macro="citations"/>
</tool>
