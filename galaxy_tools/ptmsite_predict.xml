<tool id="ptmsite_predict" name="ptmsite predict" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>hydroxyproline, hydroxylysine and sulfotyrosine sites in proteins</description>
    <macros>
        <import>macros.xml</import>
        <!-- Pasted text and the example come from no dataset that the label could name. -->
        <token name="@SOURCE_LABEL@">${tool.name}#echo ' on ' + $on_string if $on_string else ''#</token>
        <xml name="calling">
            <param argument="--max-fpr" type="select" label="Stringency" help="How many false calls you accept among residues that are not modified.">
                <option value="default" selected="true">Default: the threshold chosen for each modification</option>
                <option value="0.00005">Strict: 1 in 20,000</option>
                <option value="0.001">Moderate: 1 in 1,000</option>
                <option value="0.01">Sensitive: 1 in 100, for a few proteins of interest</option>
            </param>
            <expand macro="assume_secreted"/>
            <param argument="--explain" type="boolean" truevalue="--explain" falsevalue="" label="Show the context behind each call" help="Adds columns such as the secretion score and the collagen repeat. Method context only."/>
        </xml>
    </macros>
    <expand macro="header" operation="operation_0417"/>
    <command detect_errors="exit_code"><![CDATA[
#if $source.kind == 'history'
    ln -s '$source.fasta' proteins.fasta &&
#elif $source.kind == 'paste'
    cp '$pasted' proteins.fasta &&
#else
    cp '$__tool_directory__/example.fasta' proteins.fasta &&
#end if

@PTMSITE@-predict proteins.fasta
#if $predictor.method == 'own'
    --model #for $model in $predictor.model# '$model' #end for#
#else
    --method $predictor.method
    #for $name in $predictor.ptm
        --ptm $name
    #end for
#end if
#if $predictor.method in ('context', 'own')
    #if $predictor.max_fpr != 'default'
        --max-fpr $predictor.max_fpr
    #end if
    $predictor.assume_secreted
    $predictor.explain
#end if
$all_sites
--threads "\${GALAXY_SLOTS:-1}"
--summary summary.json
-o sites.tsv &&

@PTMSITE@-report sites.tsv --fasta proteins.fasta --summary summary.json -o report.html &&

#for $format in ('gff3', 'peff', 'uniprot-xml')
    #if $format in $extras
        @PTMSITE@-export sites.tsv --fasta proteins.fasta --format $format -o sites.$format
        #if $predictor.method == 'own'
            --model #for $model in $predictor.model# '$model' #end for#
        #end if
        &&
    #end if
#end for
@NAME_COLUMNS@ sites.tsv
    ]]></command>
    <configfiles>
        <configfile name="pasted">#if $source.kind == 'paste'#${source.text}#end if#</configfile>
    </configfiles>
    <inputs>
        <conditional name="source">
            <param name="kind" type="select" display="radio" label="Take the proteins from">
                <option value="history" selected="true">A dataset in my history</option>
                <option value="paste">Text that I paste</option>
                <option value="example">The example: collagen, CCR5 and other real proteins</option>
            </param>
            <when value="history">
                <expand macro="fasta" help="FASTA, plain or compressed."/>
            </when>
            <when value="paste">
                <param name="text" type="text" area="true" optional="false" label="Protein sequences" help="FASTA: for each protein a line that begins with '>' and a name, then its sequence.">
                    <!-- The text is written to a file, and is never part of the command. -->
                    <sanitizer sanitize="false"/>
                    <validator type="empty_field" message="Paste at least one protein"/>
                </param>
            </when>
            <when value="example"/>
        </conditional>
        <conditional name="predictor">
            <expand macro="method">
                <option value="own">My own models, from 'ptmsite train'</option>
            </expand>
            <when value="context">
                <expand macro="all_ptms"/>
                <expand macro="calling"/>
            </when>
            <when value="psdp">
                <expand macro="all_ptms"/>
            </when>
            <when value="moments">
                <expand macro="all_ptms"/>
            </when>
            <when value="own">
                <param argument="--model" type="data" format="npz" multiple="true" label="Models" help="One for each modification. A stringency other than the default needs models trained with background proteins."/>
                <expand macro="calling"/>
            </when>
        </conditional>
        <param argument="--all-sites" type="boolean" truevalue="--all-sites" falsevalue="" label="List every candidate residue" help="Otherwise the table holds only the predicted sites."/>
        <param name="extras" type="select" multiple="true" optional="true" display="checkboxes" label="Further outputs">
            <option value="gff3">GFF3, for Jalview and other viewers</option>
            <option value="peff">PEFF, for the search engine Comet</option>
            <option value="uniprot-xml">UniProt-style XML, for the search engine MetaMorpheus</option>
            <option value="summary">Summary of the run, as JSON</option>
        </param>
    </inputs>
    <outputs>
        <data name="sequences" format="fasta" from_work_dir="proteins.fasta" label="${tool.name}: sequences">
            <filter>source['kind'] != 'history'</filter>
        </data>
        <data name="summary" format="json" from_work_dir="summary.json" label="@SOURCE_LABEL@: summary">
            <filter>extras and 'summary' in extras</filter>
        </data>
        <data name="gff3" format="gff3" from_work_dir="sites.gff3" label="@SOURCE_LABEL@: GFF3">
            <filter>extras and 'gff3' in extras</filter>
        </data>
        <data name="peff" format="peff" from_work_dir="sites.peff" label="@SOURCE_LABEL@: PEFF">
            <filter>extras and 'peff' in extras</filter>
        </data>
        <data name="uniprot_xml" format="uniprotxml" from_work_dir="sites.uniprot-xml" label="@SOURCE_LABEL@: UniProt XML">
            <filter>extras and 'uniprot-xml' in extras</filter>
        </data>
        <data name="report" format="html" from_work_dir="report.html" label="@SOURCE_LABEL@: report"/>
        <data name="sites" format="tabular" from_work_dir="sites.tsv" label="@SOURCE_LABEL@: sites"/>
    </outputs>
    <tests>
        <test expect_num_outputs="7">
            <conditional name="source">
                <param name="kind" value="example"/>
            </conditional>
            <conditional name="predictor">
                <param name="method" value="context"/>
                <param name="max_fpr" value="0.01"/>
                <param name="assume_secreted" value="true"/>
                <param name="explain" value="true"/>
            </conditional>
            <param name="extras" value="gff3,peff,uniprot-xml,summary"/>
            <output name="sequences" ftype="fasta">
                <assert_contents>
                    <has_text text="MDYQVSSPIYDINYYTSEPCQK"/>
                </assert_contents>
            </output>
            <output name="sites" ftype="tabular">
                <assert_contents>
                    <has_text_matching expression="SELPL_HUMAN\t51\tY\tsulfotyrosine\t"/>
                    <has_text_matching expression="CO1A1_HUMAN\t\d+\tP\thydroxyproline\t.*\t[A-Z]{18}G[A-Z]PG[A-Z]{19}\t" min="100"/>
                    <has_text text="secretion"/>
                </assert_contents>
            </output>
            <output name="report" ftype="html">
                <assert_contents>
                    <has_text text="SELPL_HUMAN"/>
                </assert_contents>
            </output>
            <output name="gff3" ftype="gff3">
                <assert_contents>
                    <has_text_matching expression="SELPL_HUMAN\t.*\t51\t51\t"/>
                </assert_contents>
            </output>
            <output name="peff" ftype="peff">
                <assert_contents>
                    <has_text text="(51|MOD:00181|"/>
                </assert_contents>
            </output>
            <output name="uniprot_xml" ftype="uniprotxml">
                <assert_contents>
                    <has_text text="Sulfotyrosine"/>
                </assert_contents>
            </output>
            <output name="summary" ftype="json">
                <assert_contents>
                    <has_json_property_with_text property="method" text="context"/>
                </assert_contents>
            </output>
        </test>
        <test expect_num_outputs="3">
            <conditional name="source">
                <param name="kind" value="example"/>
            </conditional>
            <conditional name="predictor">
                <param name="method" value="moments"/>
                <param name="ptm" value="sulfotyrosine"/>
            </conditional>
            <param name="all_sites" value="true"/>
            <output name="sites" ftype="tabular">
                <metadata name="column_names" value="protein,position,residue,ptm,score,fpr,call,window,model"/>
                <assert_contents>
                    <has_text_matching expression="CCR5_HUMAN\t3\tY\tsulfotyrosine\t.*\tmoments-"/>
                    <has_text_matching expression="\t\t0\t"/>
                    <not_has_text text="hydroxy"/>
                </assert_contents>
            </output>
        </test>
        <test expect_failure="true" expect_exit_code="1">
            <conditional name="source">
                <param name="kind" value="paste"/>
                <param name="text" value="MDYQVSSPIYDINYYTSEPCQK"/>
            </conditional>
            <assert_stderr>
                <has_line_matching expression="ptmsite-predict: error: proteins.fasta.*&gt;.*"/>
            </assert_stderr>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Predicts which prolines and lysines of your proteins are hydroxylated, and which tyrosines are sulfated, from sequence
alone. You get a table of sites and a report that draws them on each protein.

**Input**

Protein sequences in FASTA format, from one peptide to many proteomes. To try the tool, choose *The example*, or paste
P-selectin glycoprotein ligand 1 (UniProt Q14242), whose tyrosines 46, 48 and 51 are sulfated::

    >PSGL-1
    MPLQLLLLLILLGPGNSLQLWDTWADEAEKALGPLLARDRRQATEYEYLDYDFLPETEPP
    EMLRNSTDTTPLTGPGTPESTTVEPAARRSTGLDAGGAVTELTTELANMGNLSTDSAAME
    IQTTQPAATEAQTTQPVPTEAQTTPLAATEAQTTRLTATEAQTTPLAATEAQTTPPAATE
    AQTTQPTGLEAQTTAPAAMEAQTTAPAAMEAQTTPPAAMEAQTTQTTAMEAQTTAPEATE
    AQTTQPTATEAQTTPLAAMEALSTEPSATEALSMEPTTKRGLFIPFSVSSVTHKGIPMAA
    SNLSVNYPVGAPDHISVKQCLLAILILALVATIFFVCTVVLAVRLSRKGHMYPVRNYSPT
    EMVCISSLLPDGGEGPSATANGGLSKAKSPGLTPEPREDREGDDLTLHSFLP

Give whole precursors when you can. Sulfation and most hydroxylation happen in the secretory pathway, so the default
method looks for a signal peptide or a membrane anchor. If yours has been cut off, turn on *Treat every sequence as
secreted*.

**Methods**

context
  Looks at the site and at its whole protein. It was trained against thousands of proteins with no known site, so it
  makes few false calls, and is the one to use on a proteome.
psdp
  The method of iHyd-PseAAC (Xu et al. 2014): the dipeptides within six residues of the site.
moments
  The method of iSulfoTyr-PseAAC (Barukab et al. 2019): statistical moments of the 41 residues around the site.

The two published methods are rebuilt from their papers and retrained, so their calls can differ from those of the
authors' servers.

**The table of sites**

@PREDICTION_COLUMNS@

**The report**

It sets the number of sites beside the number that chance would give. If the two are close, most of the calls are false.
A prediction is a lead for an experiment, and does not show that a site is modified.

If Galaxy shows the report as plain text, download it, unzip it and open it in your browser, or ask your administrator to put this
tool on Galaxy's HTML allowlist.

**Where the data comes from**

The models learned from sites in UniProtKB/Swiss-Prot, dbPTM, MusiteDeep's list of UniProt sites, the plant
hydroxyprolines of ragp, and the benchmark of iSulfoTyr-PseAAC. The method context also learned from Swiss-Prot proteins
with no known site. Most known hydroxylation sites lie in collagens, and predictions outside collagen are less certain.
    ]]></help>
    <expand macro="citations"/>
</tool>
