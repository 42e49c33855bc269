<tool id="ptmsite_dataset" name="ptmsite dataset" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>builds a training set from a UniProt download</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_1812"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$uniprot' uniprot &&
@PTMSITE@-dataset uniprot
@MODIFICATION@
--evidence $evidence
--fasta-out proteins.fasta
-o sites.tsv &&
@NAME_COLUMNS@ sites.tsv
    ]]></command>
    <inputs>
        <param name="uniprot" type="data" format="txt,uniprotxml,xml" label="UniProt entries" help="Downloaded in the format Text or XML."/>
        <expand macro="modification">
            <expand macro="all_ptms"/>
        </expand>
        <param argument="--evidence" type="select" label="Sites to keep">
            <option value="experimental" selected="true">Only those with experimental evidence</option>
            <option value="any">All, including those inferred by similarity or predicted</option>
        </param>
    </inputs>
    <outputs>
        <data name="proteins" format="fasta" from_work_dir="proteins.fasta" label="${tool.name} on ${on_string}: proteins"/>
        <data name="sites" format="tabular" from_work_dir="sites.tsv" label="${tool.name} on ${on_string}: known sites"/>
    </outputs>
    <tests>
        <test expect_num_outputs="2">
            <param name="uniprot" value="uniprot.txt" ftype="txt"/>
            <param name="evidence" value="any"/>
            <output name="proteins" ftype="fasta">
                <assert_contents>
                    <has_text text="T00001"/>
                </assert_contents>
            </output>
            <output name="sites" ftype="tabular">
                <assert_contents>
                    <has_text_matching expression="\tY\tsulfotyrosine" n="2"/>
                    <not_has_text text="phosphoserine"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Collects the annotated sites of a modification, and their proteins, from UniProt entries. Both papers built their
training sets from such annotations. Give the two outputs to *ptmsite windows*. The job's information says how many sites
were kept and why others were dropped.

**Input**

Search UniProtKB for reviewed entries with the modification, for instance ``reviewed:true AND
ft_mod_res:sulfotyrosine``. Download them in the format Text or XML, and upload the file to Galaxy.

**Your own modification**

Define it in a small YAML file, and upload that with the datatype yaml::

    phosphoserine:
      residue: S
      mass: 79.966331
      psi_mod: MOD:00046
      psi_mod_name: O-phospho-L-serine
      uniprot_name: Phosphoserine

Only ``residue`` is needed for training. This tool looks for ``uniprot_name``, and *ptmsite export* writes it and the
other fields.
    ]]></help>
    <expand macro="citations"/>
</tool>
