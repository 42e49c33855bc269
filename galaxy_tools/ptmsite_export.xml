<tool id="ptmsite_export" name="ptmsite export" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>sites as GFF3, PEFF or UniProt XML</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_0335"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
ln -s '$fasta' proteins.fasta &&
@PTMSITE@-export table.tsv
--fasta proteins.fasta
--format $format
#if $own.ptm_file
    --ptm-file '$own.ptm_file'
#end if
#if $own.model
    --model #for $model in $own.model# '$model' #end for#
#end if
-o exported
    ]]></command>
    <inputs>
        <expand macro="table" label="Predicted sites" help="From 'ptmsite predict' or 'ptmsite classify'."/>
        <expand macro="fasta" help="The proteins that the sites lie in."/>
        <param argument="--format" type="select" label="Format">
            <option value="gff3" selected="true">GFF3, for Jalview and other viewers</option>
            <option value="peff">PEFF, for the search engine Comet</option>
            <option value="uniprot-xml">UniProt-style XML, for the search engine MetaMorpheus</option>
        </param>
        <section name="own" title="For a modification of your own">
            <param argument="--model" type="data" format="npz" multiple="true" optional="true" label="The models that predicted the sites" help="A model holds its modification's mass and ontology terms."/>
            <param argument="--ptm-file" type="data" format="yaml,txt" optional="true" label="Or the YAML file that defines it"/>
        </section>
    </inputs>
    <outputs>
        <data name="exported" format="gff3" from_work_dir="exported" label="${tool.name} on ${on_string}: ${format}">
            <change_format>
                <when input="format" value="peff" format="peff"/>
                <when input="format" value="uniprot-xml" format="uniprotxml"/>
            </change_format>
        </data>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="table" value="more_predictions.tsv" ftype="tabular"/>
            <param name="fasta" value="training.fasta"/>
            <param name="format" value="peff"/>
            <section name="own">
                <param name="ptm_file" value="phosphoserine.yaml" ftype="yaml"/>
            </section>
            <output name="exported" ftype="peff">
                <assert_contents>
                    <has_text_matching expression="T00002.*\|MOD:00046\|" n="1"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Writes the predicted sites in a format that other programs read.

GFF3
  One feature a site. Jalview draws them on the sequences.
PEFF
  A sequence database that carries the sites, so that Comet can look for the modified peptides in mass spectra. Comet
  applies one such modification to a peptide, so for collagen keep a variable modification on proline as well.
UniProt-style XML
  A sequence database with the sites as modified residues, for MetaMorpheus.
    ]]></help>
    <expand macro="citations"/>
</tool>
